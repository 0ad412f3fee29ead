add_executable(channel_means channel_means.cpp)
target_link_libraries(channel_means PRIVATE restride::restride)

# The naive loops and the properties, which the fuzzers share.
file(GLOB property_sources CONFIGURE_DEPENDS support/*.cpp properties/*.cpp)
add_library(properties STATIC ${property_sources})
target_include_directories(properties PUBLIC .)
target_link_libraries(properties PUBLIC restride)
target_compile_options(properties PUBLIC -ffp-contract=off -Wall -Wextra)

file(GLOB test_sources CONFIGURE_DEPENDS *.cpp)
add_executable(tests ${test_sources})
target_include_directories(tests SYSTEM PRIVATE ${CATCH2_HEADERS})
target_link_libraries(tests PRIVATE properties)
# These only call the library, and optimizing Catch2's macros would be most of the build.
target_compile_options(tests PRIVATE -O0)
add_test(NAME tests COMMAND tests)

set_target_properties(properties tests PROPERTIES UNITY_BUILD ${RESTRIDE_UNITY})
# This one holds only Catch2's own code.
set_source_files_properties(main.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS "-g0;-fno-sanitize=all")

if(RESTRIDE_PRECOMPILE)
  target_precompile_headers(properties PRIVATE ${standard_headers} <functional> <sstream> <vector>)
  target_precompile_headers(tests PRIVATE ${standard_headers} <catch.hpp>)
  # It asks that header for Catch2's own code too.
  set_source_files_properties(main.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
endif()

if(EMSCRIPTEN)
  target_compile_definitions(tests PRIVATE CATCH_CONFIG_NO_POSIX_SIGNALS)
  # Linking at -O1 skips Binaryen, which is slow on a program of this size.
  target_link_options(tests PRIVATE -O1 -sSTACK_SIZE=1MB -sALLOW_MEMORY_GROWTH -sEXIT_RUNTIME -sENVIRONMENT=node)
  # Emscripten writes CommonJS, and the project's own package.json says otherwise.
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/package.json "{ \"type\": \"commonjs\" }\n")
endif()

if(RESTRIDE_FUZZERS)
  add_subdirectory(../fuzz ${PROJECT_BINARY_DIR}/tests/fuzz)
endif()

if(TARGET channel_means)
  add_test(NAME example COMMAND channel_means)
  set_tests_properties(example PROPERTIES PASS_REGULAR_EXPRESSION "^blue 200, green 31\\.5, red 23\\.5\n$")
endif()

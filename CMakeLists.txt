cmake_minimum_required(VERSION 3.21)
project(restride VERSION 0.1.0 LANGUAGES CXX)

option(RESTRIDE_EXAMPLES "Build the native example" ${PROJECT_IS_TOP_LEVEL})
option(RESTRIDE_INSTALL "Install the library, its headers and its CMake package" ${PROJECT_IS_TOP_LEVEL})
option(RESTRIDE_PRECOMPILE "Precompile the standard headers, which are most of what the compiler reads" OFF)
option(RESTRIDE_UNITY "Compile each folder but the kernels as one unit, which reads its headers once" ON)
option(RESTRIDE_TESTS "Build the Catch2 tests" OFF)
option(RESTRIDE_FUZZERS "Build the libFuzzer targets too (Clang only)" OFF)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.cpp)
add_library(restride ${sources})
add_library(restride::restride ALIAS restride)
target_include_directories(restride PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_compile_features(restride PUBLIC cxx_std_20)
# A fused multiply-add would round differently from WebAssembly, and from the libraries whose results are matched.
target_compile_options(restride PRIVATE -ffp-contract=off -Wall -Wextra)

set_target_properties(restride PROPERTIES UNITY_BUILD ${RESTRIDE_UNITY} UNITY_BUILD_MODE GROUP)
foreach(source ${sources})
  cmake_path(GET source PARENT_PATH folder)
  cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR}/src/restride)
  if(NOT folder MATCHES "^kernels")
    string(MAKE_C_IDENTIFIER ${folder} unit)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${unit})
  endif()
endforeach()

if(RESTRIDE_PRECOMPILE)
  set(standard_headers <algorithm> <array> <bit> <cmath> <cstring> <limits> <memory> <numeric> <optional> <span>
                       <string_view> <utility>)
  target_precompile_headers(restride PRIVATE ${standard_headers})
endif()

# As WebAssembly SIMD does, the kernels count on SSE4.1: before it, x86 has no shuffle of bytes and no rounding.
if(NOT EMSCRIPTEN AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64|amd64")
  target_compile_options(restride PUBLIC $<BUILD_INTERFACE:-msse4.1>)
endif()

if(EMSCRIPTEN)
  target_compile_options(restride PUBLIC -msimd128 -fwasm-exceptions -ffile-prefix-map=${PROJECT_SOURCE_DIR}=.)
  target_link_options(restride PUBLIC -fwasm-exceptions)
  # Kernels are vectorized and unrolled by hand. What the compiler would add is only size. These must follow any -O,
  # which turns the vectorizers on again.
  set(by_hand -fno-vectorize -fno-slp-vectorize -fno-unroll-loops)
  # Copying a few sizes is cheaper as a loop than as memory.copy, which engines make a call.
  target_compile_options(restride PUBLIC "SHELL:-mllvm -disable-loop-idiom-all")
  # Only the kernels, and what runs for every row, block or total, are built for speed. All else is built small, and
  # as one program.
  target_compile_options(restride PUBLIC -Oz ${by_hand})
  target_compile_options(restride PRIVATE -flto)
  target_link_options(restride PUBLIC LINKER:-mllvm,-disable-loop-idiom-all)
  set(engine src/restride/engine)
  file(GLOB_RECURSE hot src/restride/kernels/*.cpp ${engine}/map/converter.cpp ${engine}/map/interpreter.cpp
       ${engine}/map/piece_mapper.cpp ${engine}/reduce/finish.cpp)
  # Left to itself, the compiler reverses neighbouring stores, which then hop between two cache lines.
  set(as_written -mllvm -pre-RA-sched=source)
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS "-O3;${by_hand};${as_written};-fno-lto"
                                                SKIP_PRECOMPILE_HEADERS ON)
  add_subdirectory(bindings)
elseif(RESTRIDE_EXAMPLES)
  add_subdirectory(examples/native)
endif()

if(RESTRIDE_INSTALL)
  include(CMakePackageConfigHelpers)
  include(GNUInstallDirs)
  set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/restride)
  install(TARGETS restride EXPORT restride INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  install(DIRECTORY src/restride TYPE INCLUDE FILES_MATCHING PATTERN *.h)
  install(EXPORT restride NAMESPACE restride:: FILE restrideConfig.cmake DESTINATION ${package_folder})
  write_basic_package_version_file(restrideConfigVersion.cmake COMPATIBILITY SameMinorVersion)
  install(FILES ${PROJECT_BINARY_DIR}/restrideConfigVersion.cmake DESTINATION ${package_folder})
endif()

if(RESTRIDE_TESTS)
  enable_testing()
  add_subdirectory(tests/cpp)
endif()

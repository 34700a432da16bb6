cmake_minimum_required(VERSION 3.22)
project(tickarc VERSION 1.0.0 LANGUAGES CXX
  DESCRIPTION "Hit tests, hit probability, aiming and prediction for frame-stepped games")

option(TICKARC_USE_XSIMD "Run kernels on xsimd batches when xsimd is found" ON)
option(TICKARC_BUILD_TESTS "Build the tests" OFF)
option(TICKARC_BUILD_BENCHMARKS "Build the benchmarks" OFF)
option(TICKARC_NATIVE "Compile this project's own programs for this processor" OFF)

find_package(Boost 1.74 CONFIG REQUIRED)
find_package(Threads REQUIRED)

add_library(tickarc INTERFACE)
add_library(tickarc::tickarc ALIAS tickarc)
target_include_directories(tickarc INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
target_compile_features(tickarc INTERFACE cxx_std_20)
target_link_libraries(tickarc INTERFACE Boost::headers Threads::Threads)

if(TICKARC_USE_XSIMD)
  find_package(xsimd CONFIG QUIET)
  if(xsimd_FOUND)
    # Debian's xsimd target links xtl without finding it, so take the headers alone.
    get_target_property(xsimd_headers xsimd INTERFACE_INCLUDE_DIRECTORIES)
    target_include_directories(tickarc SYSTEM INTERFACE "$<BUILD_INTERFACE:${xsimd_headers}>")
    target_compile_definitions(tickarc INTERFACE TICKARC_HAS_XSIMD)
  endif()
endif()

include(cmake/programs.cmake)
if(TICKARC_BUILD_TESTS)
  enable_testing()
  add_subdirectory(test)
endif()
if(TICKARC_BUILD_BENCHMARKS)
  add_subdirectory(benchmark)
endif()

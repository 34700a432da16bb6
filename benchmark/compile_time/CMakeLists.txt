tickarc_add_benchmark(compile_time compile_time.cpp)
target_link_libraries(benchmark_compile_time PRIVATE cli_support)
target_compile_definitions(benchmark_compile_time PRIVATE TICKARC_SOURCE="${PROJECT_SOURCE_DIR}"
  TICKARC_COMPILER="${CMAKE_CXX_COMPILER}" TICKARC_BOOST="${Boost_INCLUDE_DIRS}")

# So that the files that it times are built and checked like any others.
add_library(compile_time_units OBJECT units/gauss_kronrod.cpp units/recurrence.cpp units/sweep.cpp)
tickarc_set_up(compile_time_units)

find_package(benchmark CONFIG REQUIRED)
find_package(fmt CONFIG REQUIRED)
tickarc_debug_without_optimising()

add_library(benchmark_support STATIC support/ratios.cpp)
tickarc_set_up(benchmark_support)
target_include_directories(benchmark_support PUBLIC .)
target_link_libraries(benchmark_support PUBLIC benchmark::benchmark PRIVATE fmt::fmt)

add_custom_target(benchmarks)

# tickarc_add_benchmark(NAME sources...) builds benchmark_NAME, which scripts/benchmark runs.
function(tickarc_add_benchmark name)
  tickarc_add_program(benchmark_${name} ${ARGN})
  target_link_libraries(benchmark_${name} PRIVATE benchmark_support)
  set_target_properties(benchmark_${name} PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmark)
  add_dependencies(benchmarks benchmark_${name})
endfunction()

tickarc_add_folders()

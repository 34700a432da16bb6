find_package(benchmark CONFIG REQUIRED)

function(tickarc_add_benchmark name)
  tickarc_add_program(benchmark_${name} ${ARGN})
  target_include_directories(benchmark_${name} PRIVATE ${PROJECT_SOURCE_DIR}/benchmark)
  target_link_libraries(benchmark_${name} PRIVATE benchmark::benchmark)
endfunction()

tickarc_add_folders()

tickarc_add_benchmark(probability main.cpp answers.cpp samples.cpp roster.cpp)
tickarc_runs_command(benchmark_probability)

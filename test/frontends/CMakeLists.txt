tickarc_debug_without_optimising()

# The command's plumbing is tested through a small program that has nothing else in it.
tickarc_add_program(cli_probe probe.cpp)
target_link_libraries(cli_probe PRIVATE cli_support)

tickarc_add_test(frontends arguments.cpp csv.cpp drawing.cpp idle_options.cpp output.cpp plot.cpp
  request.cpp weapon_files.cpp weapon_plots.cpp)
add_dependencies(test_frontends cli_probe)
target_link_libraries(test_frontends PRIVATE cli_support frontend_common)
target_compile_definitions(test_frontends PRIVATE TICKARC_COMMAND="$<TARGET_FILE:cli_probe>")

tickarc_add_test(tracking laws.cpp events.cpp experience.cpp scores.cpp noise.cpp regions.cpp
  bounds.cpp command.cpp clocks.cpp)
tickarc_runs_command(test_tracking)

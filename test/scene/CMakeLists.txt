# Attacks are tested in the same program, which saves compiling the scene's kernels twice.
tickarc_add_test(scene bad_input.cpp best_aim.cpp cells.cpp directions.cpp events.cpp many_peaks.cpp
                 outlines.cpp pellets.cpp policies.cpp rare_aims.cpp sampling.cpp spreads.cpp
                 strata.cpp)

tickarc_debug_without_optimising()
tickarc_add_test(core core.cpp)

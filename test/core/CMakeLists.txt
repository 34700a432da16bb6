tickarc_add_test(core core.cpp)

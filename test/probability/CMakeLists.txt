tickarc_add_test(probability best_aim.cpp integrators.cpp policies.cpp quadrature.cpp samplers.cpp
                 shortcuts.cpp spreads.cpp table.cpp)

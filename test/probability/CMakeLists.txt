tickarc_add_test(probability best_aim.cpp policies.cpp quadrature.cpp samplers.cpp spreads.cpp table.cpp)

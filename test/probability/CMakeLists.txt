tickarc_add_test(probability best_aim.cpp by_frame.cpp frame_limit.cpp integrators.cpp
                 moving_quadrature.cpp odd_policies.cpp policies.cpp quadrature.cpp samplers.cpp
                 shortcuts.cpp spreads.cpp table.cpp)

# A small share of scripts/check-quadrature.
tickarc_add_program(quadrature_check quadrature_check/main.cpp)
target_include_directories(quadrature_check PRIVATE ${PROJECT_SOURCE_DIR}/test)
add_test(NAME quadrature_check COMMAND quadrature_check 100)

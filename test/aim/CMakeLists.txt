# Flights are tested in the same program, which saves compiling their templates twice.
tickarc_add_test(aim center_aim.cpp command.cpp fit_aim.cpp intercept.cpp
  ../flight/flight.cpp ../flight/published.cpp)
find_package(nlohmann_json 3 CONFIG REQUIRED)
target_link_libraries(test_aim PRIVATE nlohmann_json::nlohmann_json)
tickarc_runs_command(test_aim)

# A small share of scripts/check-aim.
tickarc_add_program(aim_check planted.cpp)
add_test(NAME aim_check COMMAND aim_check 420)
# A hit in a strip between two jumps, which the yaws of a wide cell step over.
add_test(NAME aim_check.strip COMMAND aim_check 1 87093)
# The second of two hits in a frame is at its very end; and a goal is met as it reaches the floor.
add_test(NAME aim_check.frame_end COMMAND aim_check 1 7053842)
add_test(NAME aim_check.floor COMMAND aim_check 1 7055537)
# The same at a tangent, where the first root found is just under it.
add_test(NAME aim_check.floor_tangent COMMAND aim_check 1 9081101)
# A strip of two degrees of pitch between two jumps, of which neither side shows a sign.
add_test(NAME aim_check.pitch_strip COMMAND aim_check 1 9018285)
# A fast shooter's lowest arc is fired 60 degrees aside from the first to arrive.
add_test(NAME aim_check.side_arc COMMAND aim_check 1 791854)

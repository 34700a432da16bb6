find_package(nlohmann_json 3 CONFIG REQUIRED)

tickarc_add_test(splatoon3 attacks.cpp combined_options.cpp command.cpp compare_command.cpp
  engagement.cpp kill.cpp read.cpp reference.cpp published.cpp roster.cpp roster_command.cpp
  splat.cpp weapon.cpp)
tickarc_runs_command(test_splatoon3)
target_link_libraries(test_splatoon3 PRIVATE nlohmann_json::nlohmann_json)

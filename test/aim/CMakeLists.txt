# Flights are tested in the same program, which saves compiling their templates twice.
tickarc_add_test(aim center_aim.cpp fit_aim.cpp ../flight/flight.cpp ../flight/published.cpp)
find_package(nlohmann_json 3 CONFIG REQUIRED)
target_link_libraries(test_aim PRIVATE nlohmann_json::nlohmann_json)

find_package(nlohmann_json 3 CONFIG REQUIRED)

tickarc_add_test(splatoon3 kill.cpp read.cpp reference.cpp weapon.cpp)
target_link_libraries(test_splatoon3 PRIVATE nlohmann_json::nlohmann_json)

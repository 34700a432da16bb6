# Each example is a program of its own, and passes as a test by exiting with 0.
find_package(nlohmann_json 3 CONFIG REQUIRED)
find_package(glm CONFIG REQUIRED)
tickarc_debug_without_optimising()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
foreach(source IN LISTS sources)
  get_filename_component(name ${source} NAME_WE)
  tickarc_add_program(example_${name} ${source})
  target_link_libraries(example_${name} PRIVATE nlohmann_json::nlohmann_json glm::glm)
  add_test(NAME example.${name} COMMAND example_${name}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR})
endforeach()

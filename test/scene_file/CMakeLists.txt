find_package(nlohmann_json 3 CONFIG REQUIRED)
tickarc_debug_without_optimising()

tickarc_add_test(scene_file command.cpp read.cpp schema.cpp version_1.cpp write.cpp)
target_link_libraries(test_scene_file PRIVATE frontend_common nlohmann_json::nlohmann_json)
target_compile_definitions(test_scene_file PRIVATE TICKARC_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# The schema, by a validator that shares nothing with the reader.
find_program(JSONSCHEMA_PROGRAM jsonschema)
if(JSONSCHEMA_PROGRAM)
  set(schema ${PROJECT_SOURCE_DIR}/schema/scene-1.schema.json)
  file(GLOB scenes CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/examples/scenes/*.json version-1.json)
  list(TRANSFORM scenes PREPEND --instance=)
  add_test(NAME scene_schema.accepts COMMAND ${JSONSCHEMA_PROGRAM} ${scenes} ${schema})
  add_test(NAME scene_schema.refuses COMMAND ${JSONSCHEMA_PROGRAM}
    --instance=${PROJECT_SOURCE_DIR}/examples/WeaponExample.json ${schema})
  set_tests_properties(scene_schema.refuses PROPERTIES
    PASS_REGULAR_EXPRESSION "'tickarc_scene' is a required property")
  add_test(NAME scene_schema.limits_shares COMMAND ${JSONSCHEMA_PROGRAM}
    --instance=${CMAKE_CURRENT_SOURCE_DIR}/percent-spread.json ${schema})
  set_tests_properties(scene_schema.limits_shares PROPERTIES
    PASS_REGULAR_EXPRESSION "5 is greater than the maximum of 1")
else()
  message(WARNING "jsonschema was not found, so the scene file's schema is not tested")
endif()

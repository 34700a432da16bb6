find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
execute_process(COMMAND ${Python_EXECUTABLE} -m nanobind --cmake_dir
  OUTPUT_VARIABLE nanobind_ROOT OUTPUT_STRIP_TRAILING_WHITESPACE)
find_package(nanobind 2.4 CONFIG REQUIRED)
tickarc_debug_without_optimising()

# The package is put together here, and can be imported from python/ in the build folder.
set(package ${PROJECT_BINARY_DIR}/python/tickarc)

nanobind_add_module(tickarc_python_core NOMINSIZE NB_SUPPRESS_WARNINGS NB_DOMAIN tickarc
  bindings/aiming.cpp bindings/collision.cpp bindings/module.cpp bindings/recurrence.cpp
  bindings/requests.cpp bindings/tracking.cpp)
tickarc_set_up(tickarc_python_core)
target_link_libraries(tickarc_python_core PRIVATE frontend_common nlohmann_json::nlohmann_json)
target_compile_definitions(tickarc_python_core PRIVATE TICKARC_VERSION="${PROJECT_VERSION}")
set_target_properties(tickarc_python_core PROPERTIES
  OUTPUT_NAME _core LIBRARY_OUTPUT_DIRECTORY $<1:${package}>)
# clang-tidy checks every file that is listed.
set_target_properties(nanobind-static PROPERTIES EXPORT_COMPILE_COMMANDS OFF)

file(GLOB modules CONFIGURE_DEPENDS tickarc/*.py tickarc/py.typed)
set(schema ${PROJECT_SOURCE_DIR}/schema/scene-1.schema.json)
# An isolated build of pip's has NumPy and nanobind only by its PYTHONPATH.
string(JOIN : search_path ${PROJECT_BINARY_DIR}/python $ENV{PYTHONPATH})
# With -P, the tickarc beside these scripts does not hide the one that was built.
set(python ${CMAKE_COMMAND} -E env PYTHONPATH=${search_path} ${Python_EXECUTABLE} -B -P)
add_custom_command(OUTPUT ${package}/scenes.py ${package}/_commands.pyi ${package}/mugen.pyi
    ${package}/_core.pyi
  COMMAND ${CMAKE_COMMAND} -E copy ${modules} ${package}
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/write_scene_types.py ${schema} ${package}/scenes.py
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/write_command_stubs.py ${package}/_commands.pyi
  COMMAND ${python} ${CMAKE_CURRENT_SOURCE_DIR}/write_command_stubs.py ${package}/mugen.pyi mugen
  COMMAND ${python} -m nanobind.stubgen -q -m tickarc._core -o ${package}/_core.pyi
  DEPENDS tickarc_python_core ${modules} ${schema} write_scene_types.py write_command_stubs.py
  COMMENT "Putting the Python package together" VERBATIM)
add_custom_target(tickarc_python ALL DEPENDS ${package}/_core.pyi)

if(SKBUILD)
  install(TARGETS tickarc_python_core LIBRARY DESTINATION tickarc)
  install(DIRECTORY ${package} DESTINATION . FILES_MATCHING
    REGEX "\\.(py|pyi|typed)$" PATTERN __pycache__ EXCLUDE)
endif()

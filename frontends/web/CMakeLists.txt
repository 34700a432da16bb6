# Plain C++, so that any compiler and clang-tidy can check it. Only Emscripten links it.
add_library(web_binding OBJECT EXCLUDE_FROM_ALL binding/exports.cpp binding/page_host.cpp)
target_compile_definitions(web_binding PRIVATE TICKARC_VERSION="${PROJECT_VERSION}")
add_library(web_shots OBJECT EXCLUDE_FROM_ALL binding/shots.cpp)
add_library(web_motion OBJECT EXCLUDE_FROM_ALL binding/motion.cpp)
foreach(part IN ITEMS binding shots motion)
  tickarc_set_up(web_${part})
  target_link_libraries(web_${part} PUBLIC frontend_support PRIVATE nlohmann_json::nlohmann_json)
  if(EMSCRIPTEN)
    target_compile_options(web_${part} PRIVATE -Oz -Werror)  # The preset fixes the compiler's version.
  endif()
endforeach()
if(NOT EMSCRIPTEN)
  return()
endif()

# The first load must stay under a megabyte. So the motion screen has a module of its own, and of the
# other only the estimators are compiled for speed.
foreach(part IN ITEMS support weapons scene collision)
  target_compile_options(frontend_${part} PRIVATE -Oz)
endforeach()
target_compile_options(frontend_motion PRIVATE -Os)
set_source_files_properties(../common/weapons/engage.cpp ../common/scene/solve.cpp
  DIRECTORY ../common PROPERTIES COMPILE_OPTIONS -O2)

# The estimators come first, because the linker keeps the first copy of an inline function.
add_executable(wasm_shots
  $<FILTER:$<TARGET_OBJECTS:frontend_weapons>,EXCLUDE,/Unity/>
  $<FILTER:$<TARGET_OBJECTS:frontend_scene>,EXCLUDE,/Unity/>)
target_link_libraries(wasm_shots PRIVATE frontend_weapons frontend_scene frontend_collision)
add_executable(wasm_motion ../common/weapons/japanese.cpp)  # page_host.cpp calls it.
tickarc_set_up(wasm_motion)
target_link_libraries(wasm_motion PRIVATE frontend_motion)

add_custom_target(tickarc_wasm)
foreach(module IN ITEMS shots motion)
  add_dependencies(tickarc_wasm wasm_${module})
  target_link_libraries(wasm_${module} PRIVATE web_${module} web_binding)
  set_target_properties(wasm_${module} PROPERTIES
    OUTPUT_NAME ${module} SUFFIX .mjs RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_link_options(wasm_${module} PRIVATE --no-entry -sENVIRONMENT=worker -sFILESYSTEM=0
    -Wno-version-check  # The newest binaryen on conda-forge is a little older than Emscripten expects.
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH
    -sSTACK_SIZE=8MB  # As on Linux. The scene engine keeps blocks of projectiles there.
    -sINCOMING_MODULE_JS_API=instantiateWasm
    -sEXPORTED_FUNCTIONS=_tickarc_catalogue,_tickarc_add_file,_tickarc_run
    -sEXPORTED_RUNTIME_METHODS=ccall,addFunction,HEAPU8)
endforeach()

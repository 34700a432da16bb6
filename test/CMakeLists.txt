find_package(Catch2 CONFIG REQUIRED)
find_package(rapidcheck CONFIG REQUIRED)

# tickarc_add_test(NAME sources...) builds test_NAME and registers two tests: NAME, and, where the
# sources tag cases "[data]", NAME.data, which is skipped without the reference data.
function(tickarc_add_test name)
  tickarc_add_program(test_${name} ${ARGN})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/test)
  target_link_libraries(test_${name} PRIVATE Catch2::Catch2WithMain rapidcheck)
  target_compile_definitions(test_${name} PRIVATE TICKARC_DATA_DIR="${TICKARC_DATA_DIR}")
  add_test(NAME ${name} COMMAND test_${name} "~[data]")
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1")
  foreach(source IN LISTS ARGN)
    file(STRINGS ${source} tagged REGEX "\\[data\\]")
    if(tagged AND NOT TEST ${name}.data)
      if(EXISTS ${TICKARC_DATA_DIR})
        add_test(NAME ${name}.data COMMAND test_${name} "[data]")
      else()
        add_test(NAME ${name}.data COMMAND ${CMAKE_COMMAND} -E echo "no reference data")
        set_tests_properties(${name}.data PROPERTIES SKIP_REGULAR_EXPRESSION "no reference data")
      endif()
    endif()
  endforeach()
endfunction()

# tickarc_add_compile_failure(NAME source regex) passes if the source compiles as it is, and fails
# to with TICKARC_MUST_FAIL defined, with a message of under 15 lines that matches the regular
# expression.
function(tickarc_add_compile_failure name source message)
  get_filename_component(stem ${source} NAME_WE)
  if(NOT TARGET compiles_${stem})
    add_library(compiles_${stem} OBJECT ${source})
    tickarc_set_up(compiles_${stem})
  endif()
  add_library(fails_${name} OBJECT EXCLUDE_FROM_ALL ${source})
  tickarc_set_up(fails_${name})
  target_compile_definitions(fails_${name} PRIVATE TICKARC_MUST_FAIL)
  set_target_properties(fails_${name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
  add_test(NAME compile_failure.${name} COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR}
    -DTARGET=fails_${name} "-DMESSAGE=${message}"
    -P ${PROJECT_SOURCE_DIR}/cmake/must-fail.cmake)
  set_tests_properties(compile_failure.${name} PROPERTIES RESOURCE_LOCK build_tree)
endfunction()

tickarc_add_folders()

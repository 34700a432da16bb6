# Settings for this project's own programs. None of them reaches a consumer.

function(tickarc_add_program name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE tickarc::tickarc)
  set_target_properties(${name} PROPERTIES CXX_EXTENSIONS OFF)
  if(NOT MSVC)
    target_compile_options(${name} PRIVATE -Wall -Wextra -Wpedantic -Wshadow -Wconversion
      -Wno-sign-conversion -Wno-missing-field-initializers)
    if(TICKARC_NATIVE)
      target_compile_options(${name} PRIVATE -march=native)
    endif()
  endif()
endfunction()

# Adds each folder that has a CMakeLists.txt of its own.
function(tickarc_add_folders)
  file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt)
  foreach(list IN LISTS lists)
    get_filename_component(folder ${list} DIRECTORY)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Gives a target xsimd, if it is found. The installed package calls this again, so what counts is
# the consumer's machine and not the one that made the package.
function(tickarc_enable_xsimd target)
  find_package(xsimd CONFIG QUIET)
  if(xsimd_FOUND AND NOT xsimd_VERSION VERSION_LESS 8)
    # Debian's xsimd target links xtl without finding it, so take the headers alone.
    get_target_property(headers xsimd INTERFACE_INCLUDE_DIRECTORIES)
    target_include_directories(${target} SYSTEM INTERFACE "$<BUILD_INTERFACE:${headers}>")
    target_compile_definitions(${target} INTERFACE $<BUILD_INTERFACE:TICKARC_HAS_XSIMD>)
  endif()
endfunction()

# Builds TARGET in BUILD, and passes only if that fails with output that matches MESSAGE.
execute_process(COMMAND ${CMAKE_COMMAND} -E env LC_ALL=C
  ${CMAKE_COMMAND} --build ${BUILD} --target ${TARGET}
  RESULT_VARIABLE status OUTPUT_VARIABLE output ERROR_VARIABLE output)
if(status EQUAL 0)
  message(FATAL_ERROR "${TARGET} compiled, but must not")
endif()
# What comes before the first error is the command line, whose paths could match by chance.
string(REGEX MATCH "error: .*" diagnostics "${output}")
if(NOT diagnostics MATCHES "${MESSAGE}")
  message(FATAL_ERROR "The compiler's message does not match '${MESSAGE}':\n${output}")
endif()

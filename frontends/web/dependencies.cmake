# The front ends' libraries under Emscripten. Packages hold them compiled for the host, so fmt is
# used as headers alone, and libcsv is compiled here.
enable_language(C)
set(TICKARC_WASM_HEADERS "" CACHE PATH "A folder with the headers of xsimd, fmt and nlohmann/json")
set(LIBCSV_INCLUDE_DIR "" CACHE PATH "A folder with csv.h and libcsv.c")

add_library(nlohmann_json::nlohmann_json INTERFACE IMPORTED)
add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
target_include_directories(tickarc SYSTEM INTERFACE ${TICKARC_WASM_HEADERS})
target_compile_definitions(tickarc INTERFACE TICKARC_HAS_XSIMD)

add_library(libcsv STATIC ${LIBCSV_INCLUDE_DIR}/libcsv.c)
set(LIBCSV_LIBRARY libcsv)

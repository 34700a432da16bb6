# The key of vcpkg's binary cache covers this folder, but not the checkout. vcpkg runs this file
# before it looks in the cache, and adds VCPKG_PUBLIC_ABI_OVERRIDE to the key.
get_filename_component(checkout "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
file(GLOB_RECURSE packaged RELATIVE "${checkout}"
  "${checkout}/cmake/*" "${checkout}/include/*" "${checkout}/schema/*")

set(hashes "")
foreach(name IN ITEMS CMakeLists.txt LICENSE ${packaged})
  file(SHA256 "${checkout}/${name}" hash)
  string(APPEND hashes "${hash} ${name}\n")
endforeach()
string(SHA256 VCPKG_PUBLIC_ABI_OVERRIDE "${hashes}")

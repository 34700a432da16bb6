# The script `run` builds the consumer. This target only shows it to clang-tidy and to editors.
add_library(package_consumer OBJECT EXCLUDE_FROM_ALL consumer/brief.cpp consumer/main.cpp)
set_target_properties(package_consumer PROPERTIES UNITY_BUILD OFF)
tickarc_set_up(package_consumer)

# The script `run` builds the consumer. This target only shows it to clang-tidy and to editors.
add_library(package_consumer OBJECT EXCLUDE_FROM_ALL consumer/main.cpp)
tickarc_set_up(package_consumer)

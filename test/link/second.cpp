#include "every_header.hpp"

const double* largest_in_second_unit() { return &tickarc::detail::largest; }

#include "every_header.hpp"

const double* largest_in_second_unit();

int main() { return largest_in_second_unit() == &tickarc::detail::largest ? 0 : 1; }

#include <tickarc/collision/sweep.hpp>

double first_contact(const tickarc::moving_sphere& ball, const tickarc::cylinder& body) {
  const auto hit = tickarc::sweep(ball, body);
  return hit ? hit->fraction : 1;
}

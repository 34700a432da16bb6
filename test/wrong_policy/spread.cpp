#include <tickarc/flight/shot.hpp>

#ifdef TICKARC_MUST_FAIL
#define quantile misnamed
#endif

struct one_degree {
  [[nodiscard]] tickarc::angle quantile(double p) const { return tickarc::degrees(2 * p - 1); }
};

const tickarc::shot<tickarc::affine_flight, one_degree> fired{};

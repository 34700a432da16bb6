#include <tickarc/collision/sweep.hpp>

#ifdef TICKARC_MUST_FAIL
#define first_contact misnamed
#endif

struct never_hits {
  [[nodiscard]] std::optional<double> first_contact(tickarc::moving_sphere, tickarc::sphere) const {
    return std::nullopt;
  }
};

using result = decltype(tickarc::sweep(tickarc::moving_sphere{}, tickarc::sphere{}, never_hits{}));

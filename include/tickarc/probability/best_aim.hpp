#pragma once

#include <tickarc/aim/center_aim.hpp>  // Programs count on its coming with this header.
#include <tickarc/probability/detail/best_aim/choose_search.hpp>
#include <tickarc/probability/hit_probability.hpp>

namespace tickarc {

struct best_shot {
  angle pitch;
  angle yaw;
  estimate probability;
};

/// The allowed aim that hits most often, over every pitch and yaw, and its probability by `method`.
/// On a plateau it is the middle, of the lowest one if several tie. Where nothing hits, it is the
/// aim that comes nearest. The shot's own aim is ignored.
template <detail::any_shot Shot, detail::target_or_scene Target, class Estimator = automatic<>>
[[nodiscard]] best_shot best_aim(Shot fired, const Target& body, const Estimator& method = {}) {
  detail::validate_shot(fired);
  if constexpr (estimator<Estimator, Shot, Target>) {
    detail::set_aim(fired, detail::likeliest_hit(fired, body, method));
  }
  return {fired.pitch, fired.yaw, hit_probability(fired, body, method)};
}

}  // namespace tickarc

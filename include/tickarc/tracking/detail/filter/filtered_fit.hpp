#pragma once

#include <tickarc/tracking/detail/course.hpp>
#include <tickarc/tracking/detail/filter/filtered_predictor.hpp>
#include <tickarc/tracking/law_fit.hpp>

namespace tickarc::detail {

/// The filter's likeliest run on an axis, in public terms. `assumed` says that laws were given.
inline law_fit filtered_fit(const filtered_predictor& filtered, int axis, bool assumed) noexcept {
  law_fit fit{law_kind::at_rest, {.position = filtered.samples()[0].at[axis]}};
  bool given = false;
  if (const filtered_axis* const own = filtered.axis(axis)) {
    const hypothesis& run = own->filter().leader();
    const axis_state body = run.state.simplest();
    if (run.mode != mode_table::rest) fit.kind = kind_of(body.k, body.c);
    if (run.age < 1) fit.kind = law_kind::just_reset;
    fit.motion = motion_of(body);
    given = assumed && mode_table::learned(run.mode);
    fit.residual = filtered.noise(axis);
    fit.samples = static_cast<int>(lesser(run.age + 1, 1e9));
  }
  if (filtered.samples().size() < 2) fit.kind = law_kind::just_reset;
  fit.candidates = bit_of(fit.kind);
  // As with exact positions, a moving body's law needs a sample to spare.
  const int needed = fit.kind == law_kind::constant ? 3 : fit.kind == law_kind::affine ? 5 : 4;
  const bool moves = fit.kind > law_kind::at_rest && fit.kind < law_kind::ambiguous;
  if (moves && fit.samples < needed && !given) {
    fit.kind = law_kind::ambiguous;
    fit.candidates = bit_of(law_kind::ambiguous) - bit_of(law_kind::constant);
  }
  return fit;
}

}  // namespace tickarc::detail

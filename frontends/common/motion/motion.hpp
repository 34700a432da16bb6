#pragma once

#include <optional>
#include <string>

#include "common/command.hpp"

namespace tickarc::frontend {

/// No jump or slide is followed for longer: nearly three minutes.
inline constexpr int most_ticks = 10'000;

void add_predict(command app);
void add_mugen_constants(command mugen);
void add_mugen_export(command mugen);
void add_mugen_jump(command mugen);
void add_mugen_slide(command mugen);
void add_mugen_reach(command mugen);
void add_mugen_knockback(command mugen);

/// An option for a number that the engine holds in float32.
option add_float(command sub, const std::string& name, std::optional<float>& variable,
                 const std::string& help);

}  // namespace tickarc::frontend

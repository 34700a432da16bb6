#pragma once

#include <string>

#include "common/weapons/options.hpp"

// The options in words.
namespace tickarc::frontend {

/// As --brake-rule takes it.
char letter_of(splatoon3::brake_rule rule);

std::string describe_aim(const weapon_options& options);
/// All that is not as by default, in words.
std::string describe(const weapon_options& options);

}  // namespace tickarc::frontend

#pragma once

#include <string>

// Small parameter files.
namespace tickarc::test {

inline std::string shooter_with(const std::string& blocks) {
  return R"({"GameParameters": {"WeaponParam": {"$type": "spl__WeaponShooterParam"}, )" + blocks +
         "}}";
}

/// A shooter whose yaw is uniform within 10 degrees, with a bullet of this radius.
inline std::string uniform_shooter(const std::string& radius, const std::string& more = "") {
  return R"({"GameParameters": {"WeaponParam": {"$type": "spl__WeaponShooterParam",
      "Stand_DegSwerve": 10, "Stand_DegBiasMax": 0.5},
      "CollisionParam": {"EndRadiusForPlayer": )" +
         radius + "}" + more + "}}";
}

}  // namespace tickarc::test

#pragma once

#include <array>
#include <string_view>
#include <vector>

// The built-in weapons' numbers. They are Nintendo's, from the game's parameter files.
namespace tickarc::detail::weapons {

/// Stands where a file leaves a value to the game's default.
inline constexpr double omitted = -1e9;

/// Each column is a role and a key. A row's variant turns the role into a block: see block_name.
struct section {
  struct row {
    std::string_view id;
    std::string_view variant;
    std::array<double, 9> values;
  };
  std::vector<std::string_view> columns;
  std::vector<row> rows;
};

inline std::vector<section> table_11_2_0() {
  constexpr double _ = omitted;
  // clang-format off
  return {
    {{"Move.SpawnSpeed", "Move.GoStraightToBrakeStateFrame", "Move.GoStraightStateEndMaxSpeed",
      "Collision.EndRadiusForPlayer", "Damage.ValueMax", "Damage.ValueMin",
      "Damage.ReduceStartFrame", "Damage.ReduceEndFrame"}, {
      {"ShooterShort",        "",         {2.06,     2,  1.835,   0.335, 380,  190,  6,  22}},
      {"ShooterFirst",        "",         {2.266,    3,  1.9513,  0.3,   280,  140,  8,  24}},
      {"ShooterPrecision",    "",         {4.0376,   2,  1.6289,  0.285, 280,  140,  4,  20}},
      {"ShooterBlaze",        "",         {2.266,    3,  1.9513,  0.3,   240,  120,  8,  24}},
      {"ShooterNormal",       "",         {2.266,    4,  1.493,   0.285, 360,  180,  8,  40}},
      {"ShooterGravity",      "",         {3.06,     3,  1.667,   0.285, 520,  300,  11, 27}},
      {"ShooterQuickMiddle",  "",         {2.2,      4,  1.4495,  0.285, 300,  150,  8,  24}},
      {"ShooterExpert",       "",         {3.833333, 3,  2.2698,  0.235, 450,  225,  7,  23}},
      {"ShooterHeavy",        "",         {2.45,     5,  2.377,   0.235, 620,  350,  9,  25}},
      {"ShooterLong",         "",         {3.36,     5,  2.232,   0.225, 320,  160,  9,  25}},
      {"ShooterQuickLong",    "",         {2.75,     4,  2.2698,  0.26,  240,  120,  9,  25}},
      {"ShooterTripleQuick",  "",         {3.567,    3,  1.946,   0.26,  310,  155,  8,  40}},
      {"ShooterTripleMiddle", "",         {2.875,    4,  2.2698,  0.235, 450,  225,  8,  40}},
      {"ShooterFlash",        "",         {3.05,     4,  2.8303,  0.225, 380,  190,  8,  24}},
      {"ShooterFlash",        "Variable", {2.4,      3,  2.3032,  0.225, 300,  150,  7,  23}},
      {"BlasterShort",        "",         {0.87,     7,  0.8484,  0.3,   1250, 1250, -1, 99}},
      {"BlasterMiddle",       "",         {0.945,    9,  0.9131,  0.285, 1250, 1250, -1, 99}},
      {"BlasterLong",         "",         {1.08,     11, 1.0073,  0.235, 1250, 1250, -1, 99}},
      {"BlasterLightShort",   "",         {0.935,    8,  0.92715, 0.285, 600,  600,  -1, 99}},
      {"BlasterLight",        "",         {1.2,      11, 1.13305, 0.235, 850,  850,  -1, 99}},
      {"BlasterLightLong",    "",         {1.4,      11, 1.3426,  0.225, 850,  850,  -1, 99}},
      {"BlasterPrecision",    "",         {1.7,      7,  1.65,    0.235, 1250, 1250, -1, 99}},
      {"BlasterPrecision",    "Jump",     {0.92,     7,  0.9,     _,     1250, 1250, -1, 99}},
      {"SpinnerQuick",        "",         {1.05,     8,  1.105,   0.26,  320,  160,  11, 19}},
      {"SpinnerStandard",     "",         {1.05,     8,  1.5105,  0.225, 300,  150,  11, 19}},
      {"SpinnerHyper",        "",         {1.05,     8,  1.94,    0.225, 320,  160,  11, 19}},
      {"SpinnerDownpour",     "",         {1.1,      8,  1.027,   0.225, 280,  140,  11, 19}},
      {"SpinnerDownpour",     "Variable", {2.21915,  8,  10,      _,     300,  150,  11, 19}},
      {"SpinnerSerein",       "",         {4.4333,   3,  1.8215,  0.235, 320,  160,  7,  15}},
      {"SpinnerHyperShort",   "",         {1.05,     8,  1.105,   0.235, 260,  130,  11, 19}},
      {"ManeuverShort",       "",         {1.8334,   3,  1.81641, 0.335, 360,  180,  7,  15}},
      {"ManeuverShort",       "LapOver",  {_,        _,  _,       0.335, _,    _,    _,  _}},
      {"ManeuverNormal",      "",         {2.37,     3,  2.3425,  0.31,  300,  150,  7,  15}},
      {"ManeuverNormal",      "LapOver",  {_,        _,  _,       0.335, _,    _,    _,  _}},
      {"ManeuverGallon",      "",         {2.85,     3,  2.8115,  0.285, 360,  180,  7,  40}},
      {"ManeuverGallon",      "LapOver",  {3.2,      3,  3.197,   _,     525,  263,  7,  40}},
      {"ManeuverDual",        "",         {2.3,      5,  2.2698,  0.235, 280,  140,  9,  25}},
      {"ManeuverDual",        "LapOver",  {_,        _,  _,       0.285, _,    _,    _,  _}},
      {"ManeuverStepper",     "",         {2.637,    3,  2.631,   0.26,  280,  140,  8,  16}},
      {"ManeuverStepper",     "LapOver",  {_,        _,  _,       0.31,  _,    _,    _,  _}},
      {"ManeuverLong",        "",         {3.72,     4,  2.325,   0.275, 255,  128,  9,  17}},
      {"ManeuverLong",        "LapOver",  {3.312,    3,  2.23,    _,     255,  128,  9,  17}},
    }},
    {{"Weapon.RepeatFrame", "Weapon.Stand_DegSwerve", "Weapon.Stand_DegBiasMin",
      "Weapon.Stand_DegBiasMax", "Weapon.Stand_DegBiasKf", "Weapon.Jump_DegSwerve",
      "Weapon.Jump_DegBiasMax", "Weapon.Jump_DegBiasDecreaseStartFrame",
      "Weapon.Jump_DegBiasEndFrame"}, {
      {"ShooterShort",        "",         {5,  11.66, 0.04, 0.4,  0.02,  17.49,   0.4, 25, 70}},
      {"ShooterFirst",        "",         {5,  11.66, 0.04, 0.4,  0.02,  14.58,   0.4, 25, 70}},
      {"ShooterPrecision",    "",         {5,  0,     0.01, _,    0.01,  0,       0.4, 25, 70}},
      {"ShooterBlaze",        "",         {4,  12.63, 0.06, 0.5,  0.03,  15.54,   0.4, 25, 70}},
      {"ShooterNormal",       "",         {_,  4.86,  0.01, _,    0.01,  11.66,   0.4, 25, 70}},
      {"ShooterGravity",      "",         {9,  6,     0.02, _,    0.03,  12,      0.4, 25, 70}},
      {"ShooterQuickMiddle",  "",         {5,  4.75,  0.01, _,    0.005, 12,      0.4, 25, 70}},
      {"ShooterExpert",       "",         {8,  2.5,   0.01, _,    0.01,  6,       0.4, 25, 70}},
      {"ShooterHeavy",        "",         {12, 4,     0.04, 0.3,  0.03,  11.3511, 0.4, 25, 70}},
      {"ShooterLong",         "",         {8,  2.5,   0.02, _,    0.015, 8,       0.4, 25, 70}},
      {"ShooterQuickLong",    "",         {6,  4.5,   0.1,  0.25, 0.03,  8,       0.4, 25, 70}},
      {"ShooterTripleQuick",  "",         {4,  1,     0.01, _,    0.01,  6,       0.4, 25, 70}},
      {"ShooterTripleMiddle", "",         {5,  1,     0.01, _,    0.01,  1,       0.4, 20, 50}},
      {"ShooterFlash",        "",         {8,  0,     0.01, _,    0.01,  0,       0.4, 25, 70}},
      {"ShooterFlash",        "Variable", {7,  8,     0.01, _,    0.01,  13,      0.4, 25, 70}},
      {"BlasterShort",        "",         {40, 0,     0,    0,    0,     5.5,     0.5, 25, 70}},
      {"BlasterMiddle",       "",         {50, 0,     0,    0,    0,     10,      0.5, 25, 70}},
      {"BlasterLong",         "",         {60, 0,     0,    0,    0,     8,       0.5, 25, 70}},
      {"BlasterLightShort",   "",         {20, 0,     0,    0,    0,     7,       0.5, 40, 70}},
      {"BlasterLight",        "",         {35, 0,     0,    0,    0,     8,       0.5, 40, 70}},
      {"BlasterLightLong",    "",         {40, 0,     0,    0,    0,     8,       0.5, 40, 70}},
      {"BlasterPrecision",    "",         {55, 0,     0,    0,    0,     8,       0.5, 25, 70}},
      {"SpinnerQuick",        "",         {4,  4,     0.1,  0.3,  _,     8,       0.3, 25, 70}},
      {"SpinnerStandard",     "",         {4,  3.3,   0.1,  0.3,  _,     7,       0.3, 25, 70}},
      {"SpinnerHyper",        "",         {4,  3,     0.1,  0.3,  _,     6,       0.3, 25, 70}},
      {"SpinnerDownpour",     "",         {3,  6,     0.1,  0.4,  _,     12,      0.4, 25, 70}},
      {"SpinnerSerein",       "",         {4,  3.3,   0.1,  0.3,  _,     3.6,     0.3, 25, 70}},
      {"SpinnerHyperShort",   "",         {4,  3,     0.1,  0.3,  _,     6,       0.3, 25, 70}},
      {"ManeuverShort",       "",         {5,  6.8,   0.05, 0.4,  0.03,  11.66,   0.4, 25, 70}},
      {"ManeuverNormal",      "",         {5,  2,     0.01, _,    0.01,  7.5,     0.4, 25, 70}},
      {"ManeuverGallon",      "",         {9,  3.2,   0.03, _,    0.03,  8,       0.4, 25, 70}},
      {"ManeuverDual",        "",         {6,  4,     0.04, 0.3,  0.02,  8,       0.4, 25, 70}},
      {"ManeuverStepper",     "",         {6,  7.4,   0.04, _,    0.04,  12.8,    0.4, 25, 70}},
      {"ManeuverLong",        "",         {8,  2.5,   0.1,  0.3,  0.04,  8,       0.4, 25, 70}},
    }},
    {{"Weapon.TripleShotSpanFrame", "Weapon.VariableShotRepeatStartFrame",
      "Weapon.LapOver_DegSwerve", "Weapon.LapOver_RepeatFrame"}, {
      {"ShooterTripleQuick",  "", {8,  _,  _,    _}},
      {"ShooterTripleMiddle", "", {20, _,  _,    _}},
      {"ShooterFlash",        "", {_,  10, _,    _}},
      {"ManeuverShort",       "", {_,  _,  3.89, 4}},
      {"ManeuverNormal",      "", {_,  _,  0,    4}},
      {"ManeuverGallon",      "", {_,  _,  3,    9}},
      {"ManeuverDual",        "", {_,  _,  2,    6}},
      {"ManeuverStepper",     "", {_,  _,  2.7,  5}},
      {"ManeuverLong",        "", {_,  _,  2.3,  4}},
    }},
    {{"BlasterBurst.BurstFrame",
      "spl__PlayerGearSkillParam_ActionSpecUp_ReduceJumpSwerveRate.Mid"}, {
      {"BlasterShort",      "",     {11, 0.625}},
      {"BlasterMiddle",     "",     {_,  0.5}},
      {"BlasterLong",       "",     {15, 0.5}},
      {"BlasterLightShort", "",     {12, 0.5}},
      {"BlasterLight",      "",     {15, 0.5}},
      {"BlasterLightLong",  "",     {15, 0.5}},
      {"BlasterPrecision",  "",     {11, 0.625}},
      {"BlasterPrecision",  "Jump", {11, _}},
    }},
    {{"Move.SpawnSpeedFirstLastAndSecond", "Move.SpawnSpeedRandomRate", "Move.SpawnSpeedRandomBias",
      "Damage.ValueFullChargeMax"}, {
      {"SpinnerQuick",      "",         {1.5,     0.1,  0.2, 320}},
      {"SpinnerStandard",   "",         {2.1,     0.12, 0.2, 300}},
      {"SpinnerHyper",      "",         {2.4,     0.14, 0.2, 400}},
      {"SpinnerDownpour",   "",         {1.1,     0.12, 0.2, 280}},
      {"SpinnerDownpour",   "Variable", {2.21915, 0.03, 0.2, 300}},
      {"SpinnerSerein",     "",         {4.4333,  0.11, 0.2, 320}},
      {"SpinnerHyperShort", "",         {1.8,     0.05, 0.2, 260}},
    }},
    {{"Weapon.PitchDegSwerve", "Weapon.PitchDegBias", "Weapon.ChargeFrame_First",
      "Weapon.ChargeFrame_Second", "Weapon.MaxShootingFrame_First",
      "Weapon.MaxShootingFrame_Second"}, {
      {"SpinnerQuick",      "", {1.2, 0.4, 18,  27,  42,  84}},
      {"SpinnerStandard",   "", {1.6, 0.4, 48,  72,  80,  160}},
      {"SpinnerHyper",      "", {2,   0.4, 120, 150, 130, 260}},
      {"SpinnerDownpour",   "", {2.5, 0.4, 1,   100, 1,   200}},
      {"SpinnerSerein",     "", {1.3, 0.4, 38,  76,  60,  120}},
      {"SpinnerHyperShort", "", {2.5, 0.4, 60,  120, 120, 240}},
    }},
    {{"Weapon.RepeatFrame", "Weapon.MaxShootingFrame_Second"}, {
      {"SpinnerHyperShort", "FullCharge", {3, 180}},
    }},
    {{"Shot.RepeatFrame", "Shot.Stand_DegSwerve", "Shot.Stand_DegBiasMax", "Shot.PitchDegSwerve",
      "Shot.PitchDegBias", "Shot.Jump_DegSwerve", "Shot.Jump_DegBiasMax",
      "Shot.Jump_DegBiasDecreaseStartFrame", "Shot.Jump_DegBiasEndFrame"}, {
      {"SpinnerDownpour", "Variable", {5, 1.5, 0.4, 0.75, 0.2, 4, 0.4, 25, 70}},
    }},
  };
  // clang-format on
}

}  // namespace tickarc::detail::weapons

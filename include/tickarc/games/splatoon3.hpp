#pragma once

// Splatoon 3. Opt-in: read.hpp, which needs JSON, and the slow engagement.hpp and comparison.hpp.

#include <tickarc/games/splatoon3/compare.hpp>
#include <tickarc/games/splatoon3/flight.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/skill.hpp>
#include <tickarc/games/splatoon3/splat.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>

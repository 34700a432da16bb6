#pragma once

// Splatoon 3. The reader of parameter files, splatoon3/read.hpp, is opt-in.

#include <tickarc/games/splatoon3/compare.hpp>
#include <tickarc/games/splatoon3/flight.hpp>
#include <tickarc/games/splatoon3/player.hpp>
#include <tickarc/games/splatoon3/splat.hpp>
#include <tickarc/games/splatoon3/weapon.hpp>

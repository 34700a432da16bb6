#pragma once

// Everything that needs only Boost's headers and compiles quickly. Included by name when wanted:
// collision/certified.hpp, quartic.hpp and conformance.hpp, combat/scene_file.hpp,
// games/mugen/def.hpp, and games/splatoon3/read.hpp, engagement.hpp and comparison.hpp.
#include <tickarc/aim.hpp>
#include <tickarc/collision.hpp>
#include <tickarc/combat.hpp>
#include <tickarc/flight.hpp>
#include <tickarc/games/melee.hpp>
#include <tickarc/games/minecraft.hpp>
#include <tickarc/games/mugen.hpp>
#include <tickarc/games/splatoon3.hpp>
#include <tickarc/probability.hpp>
#include <tickarc/recurrence.hpp>
#include <tickarc/scene.hpp>
#include <tickarc/tracking.hpp>

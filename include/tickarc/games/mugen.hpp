#pragma once

// MUGEN and Ikemen GO: the tick, constants files, and a controller to paste into a character.
#include <tickarc/games/mugen/cns.hpp>
#include <tickarc/games/mugen/controller.hpp>
#include <tickarc/games/mugen/physics.hpp>

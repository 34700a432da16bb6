#pragma once

#include <tickarc/collision/certified.hpp>
#include <tickarc/collision/minimum_distance.hpp>
#include <tickarc/collision/sweep.hpp>
#if __has_include(<boost/math/tools/quartic_roots.hpp>)
#include <tickarc/collision/quartic.hpp>
#define TICKARC_HAS_QUARTIC
#endif

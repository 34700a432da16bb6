#pragma once

// Predicting a body from the frames observed so far.
#include <tickarc/tracking/score.hpp>
#include <tickarc/tracking/tracker.hpp>
#include <tickarc/tracking/two_sample.hpp>

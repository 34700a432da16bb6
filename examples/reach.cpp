// A fighting-game AI watches its opponent slide in, and asks whether its attack will reach.

#include <array>
#include <cstdio>

#include <tickarc/recurrence.hpp>
#include <tickarc/tracking.hpp>

namespace ta = tickarc;

int main() {
  const ta::basic_fighter<float> self{.front = 16, .back = 15};
  // [reach]
  ta::tracker watch;
  int frame = 0;
  for (const double x : {100.0, 90.0, 81.5, 74.275})
    watch.observe(frame++, std::array{x, 0.0, 0.0});

  const ta::law_fit seen = watch.fit();
  if (seen.kind == ta::law_kind::ambiguous || seen.kind == ta::law_kind::just_reset) return 1;
  const ta::fighter foe{.motion = seen.motion, .facing = ta::facing::left, .front = 16};
  const auto hit = ta::connects(self, foe, {.startup = 4, .reach = 25});
  // [/reach]
  std::puts(hit ? "attack" : "wait");
  return hit ? 0 : 1;
}

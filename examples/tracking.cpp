// Watches an opponent for a few frames, and says where it will be.
#include <cmath>
#include <iostream>

#include <tickarc/tracking.hpp>

int main() {
  namespace ta = tickarc;

  // [track]
  ta::tracker foe;
  int frame = 0;
  for (const double x : {0.0, 10.0, 18.5, 25.725}) foe.observe(frame++, x);

  const auto next = foe.predict(1);  // position.x is 31.866, and the law is geometric
  const double friction = foe.fit().motion.law.retention;  // 0.85
  // [/track]

  std::cout << name(next.value().law) << " with " << friction << ", next at " << next->position.x
            << '\n';
  return std::abs(next->position.x - 31.86625) < 1e-9 ? 0 : 1;
}

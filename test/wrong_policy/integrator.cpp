#include <tickarc/flight/shot.hpp>

#ifdef TICKARC_MUST_FAIL
#define step misnamed
#endif

struct level_flight {
  void step(tickarc::flight_state& bullet) const { bullet.forward += bullet.forward_speed; }
};

const tickarc::shot<level_flight> fired{};

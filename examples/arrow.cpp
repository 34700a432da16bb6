// Aims a Minecraft arrow at a raised target, on both arcs.

#include <cstdio>

#include <tickarc/aim.hpp>
#include <tickarc/games/minecraft.hpp>

namespace ta = tickarc;
namespace mc = ta::minecraft;

int main() {
  // [arrow]
  const ta::shot arrow{.flight = mc::flight(mc::entity::arrow, {1, 21, 2}),
                       .muzzle = {0, 0, 1.52},
                       .speed = mc::bow_speed};
  for (const ta::arc arc : {ta::arc::low, ta::arc::high}) {
    const ta::aim_solution aim = ta::aim_through(arrow, {20, 60, 8}, arc);
    if (aim.pitch) std::printf("pitch %.3f, yaw %.3f\n", aim.pitch->degrees(), aim.yaw.degrees());
  }
  std::printf("150 blocks is %.1f too far\n", ta::aim_through(arrow, {0, 150, 0}).shortfall);
  // [/arrow]
}

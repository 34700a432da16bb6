#include <functional>
#include <limits>
#include <string>

#include "scene/random_scene.hpp"
#include "support/catch.hpp"

namespace tickarc::test {

TEST_CASE("a bad scene or attack is refused, by the field's name") {
  const auto refused = [](const std::function<void(dynamic_attack&, scene&)>& spoil,
                          const std::string& message) {
    dynamic_attack made{{.speed = 1}};
    scene where{{{"body", sphere{{0, 5, 0}, 1}}}};
    spoil(made, where);
    CHECK_THROWS_WITH(outcomes(made, where), mentions(message));
  };
  constexpr double not_a_number = std::numeric_limits<double>::quiet_NaN();
  using made = dynamic_attack&;
  refused([](made, scene& s) { s.parts.clear(); }, "the number of parts");
  refused([](made, scene& s) { s.parts.resize(10'001, s.parts[0]); }, "the number of parts");
  refused([](made, scene& s) { s.parts.push_back({"flat", box{{}, {1, 0, 1}}}); }, "parts[1]");
  refused([](made, scene& s) { s.cover = {tilted_cylinder{{}, {}, 1}}; }, "cover[0]");
  refused([](made, scene& s) { s.parts[0].multiplier = -1; }, "multiplier");
  refused([](made, scene& s) { s.health = 0; }, "health");
  refused([](made, scene& s) { s.moves = {{0}, {0}}; }, "the sum of the moves' weights");
  refused([](made, scene& s) { s.moves.resize(1001); }, "the number of moves");
  refused([&](made, scene& s) { s.moves = {{1}, {1, steady_path{{not_a_number, 0, 0}}}}; },
          "moves[1]");
  refused([](made a, scene&) { a.pellets = 257; }, "pellets");
  refused([&](made a, scene&) { a.damage = not_a_number; }, "damage");
  refused([](made a, scene&) { a.damage = 2e6; }, "the most damage");
  refused([](made a, scene&) { a.falloff = {{5, 1}, {4, 1}}; },
          "falloff: a distance, in ascending order");
  refused([](made a, scene&) { a.blast.fuse = 0; }, "fuse");
  refused([](made a, scene&) { a.shot.cones.resize(9); }, "the number of cones");
}

TEST_CASE("only a shape converts to any_shape, and a flight's order is one of six") {
  STATIC_REQUIRE_FALSE(std::is_convertible_v<std::vector<any_shape>, any_shape>);
  const dynamic_shot fired{.flight = {.order = static_cast<step_order>(6)},
                           .speed = 1};  // NOLINT(*EnumCastOutOfRange)
  CHECK_THROWS_WITH(trace(fired), mentions("order"));
}

TEST_CASE("an objective that the scene lacks is refused") {
  const projectile_attack made{.shot = {.speed = 1}};
  const box body{{0, 5, 0}, {1, 1, 1}};
  CHECK_THROWS_WITH(best_aim(made, body, quantity::kill), mentions("health"));
  CHECK_THROWS_WITH(best_aim(made, body, "head"), mentions("no part named \"head\""));
}

TEST_CASE("the largest scene is answered") {
  scene crowd{{{"body", box{{0, 50, 0}, {2, 2, 2}}}}};
  for (int i = 0; i < 1000; ++i) {
    crowd.cover.emplace_back(sphere{{5.0 + i, 20, 0}, 1});
    crowd.moves.push_back({1, steady_path{{i < 250 ? 0.0 : 1.0, 0, 0}}});
  }
  const dynamic_attack made{.shot = {.speed = 5, .floor = no_floor, .max_frames = 20},
                            .pellets = 256};
  CHECK_THAT(outcomes(made, crowd).by_damage.at(256), within(0.25, 1e-12));
}

}  // namespace tickarc::test

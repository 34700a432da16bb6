// What version-1.json means. Like that file, these values are never edited.
#include <type_traits>
#include <variant>

#include <tickarc/combat/scene_file.hpp>

#include "scene_file/support.hpp"

namespace tickarc::test {
namespace {

template <class Shape>
Shape shape_in(const any_shape& held) {
  return held.visit([]<class Held>(const Held& shape) -> Shape {
    if constexpr (std::is_same_v<Held, Shape>) return shape;
    throw std::logic_error("another kind of shape");
  });
}

void check_launch(const dynamic_shot& s) {
  CHECK(s.floor == -0.5);
  CHECK(s.muzzle == vec3{0.1, 0.2, 1.5});
  CHECK(s.speed == 2.5);
  CHECK((s.pitch == 1.25_deg && s.yaw == -0.75_deg));
  CHECK((s.min_pitch == -20_deg && s.max_pitch == 30_deg));
  CHECK((s.radius == 0.05 && s.floor_radius == 0.02));
  CHECK((s.max_frames == 600 && s.max_frames_binds));
  CHECK(s.inherited_velocity == vec3{0.01, 0.02, 0.03});
  CHECK(s.inherited_along_aim == vec3{0.04, 0.05, 0.06});
  CHECK(s.flight.gravity == 0.011);
  CHECK(s.flight.acceleration == vec3{0.001, 0.002, 0.003});
  CHECK((s.flight.retention == 0.995 && s.flight.quadratic_drag == 0.004));
  CHECK(s.flight.wind == vec3{0.3, -0.1, 0.07});
  CHECK(s.flight.order == step_order::drag_move_accelerate);
  const auto& growth = std::get<linear_growth>(s.growth.kind);
  CHECK((growth.radius == 0.12 && growth.frames == 4));
}

void check_spreads(const dynamic_shot& s) {
  CHECK(std::get<normal_spread<angle>>(s.aim_error.kind).sigma == 0.6_deg);
  const auto& yaw = std::get<power_spread<angle>>(s.yaw_spread.kind);
  CHECK((yaw.extent == 3_deg && yaw.bias == 0.25));
  CHECK(std::get<sampled_spread<angle>>(s.pitch_spread.kind).offsets() ==
        std::vector{-0.25_deg, 0_deg, 0.5_deg});
  CHECK(std::get<uniform_spread<double>>(s.speed_spread.kind).extent == 0.03);
  CHECK(std::get<triangular_spread<double>>(s.axis_spread.kind).extent == 0.008);
  REQUIRE(s.cones.size() == 4);
  const auto is_cone = [&](std::size_t i, double half_angle, cone_fill fill) {
    const auto& found = std::get<cone>(s.cones[i].kind);
    return found.half_angle == degrees(half_angle) && found.fill == fill;
  };
  CHECK(is_cone(0, 0.9, cone_fill::area));
  CHECK(is_cone(1, 0.4, cone_fill::radius));
  CHECK(is_cone(2, 0.2, cone_fill::normal));
  const auto& pattern = std::get<measured_pattern>(s.cones[3].kind).shots;
  REQUIRE(pattern.size() == 2);
  CHECK((pattern[1].right == -0.2_deg && pattern[1].up == 0.35_deg));
}

void check_damage(const projectile_attack<dynamic_shot>& a) {
  CHECK(a.damage == 22.5);
  REQUIRE((a.falloff.size() == 2 && a.blast.damage.size() == 2));
  CHECK((a.falloff[1].distance == 25 && a.falloff[1].value == 0.4));
  CHECK((a.blast.damage[0].distance == 0.5 && a.blast.damage[0].value == 14));
  CHECK(a.blast.fuse == 9);
  CHECK((a.pellets == 3 && a.combine == combination::max && a.damage_cap == 45));
}

void check_target(const scene& s) {
  CHECK(s.health == 40);
  REQUIRE((s.parts.size() == 4 && s.moves.size() == 3 && s.cover.size() == 4));
  CHECK((s.parts[0].name == "head" && s.parts[0].multiplier == 2.5));
  CHECK((s.parts[3].name == "body" && s.parts[3].multiplier == 1));
  const auto head = shape_in<sphere>(s.parts[0].shape);
  CHECK((head.center == vec3{0, 15, 1.7} && head.radius == 0.15));
  const auto chest = shape_in<tilted_capsule>(s.parts[1].shape);
  CHECK((chest.from == vec3{0, 15, 0.9} && chest.to == vec3{0.05, 15.1, 1.35}));
  CHECK(chest.radius == 0.25);
  const auto leg = shape_in<tilted_cylinder>(s.parts[2].shape);
  CHECK((leg.from == vec3{-0.1, 15, 0} && leg.to == vec3{0, 15.2, 0.8} && leg.radius == 0.2));
  const auto shield = shape_in<box>(s.parts[3].shape);
  CHECK((shield.center == vec3{0.4, 14.8, 1} && shield.size == vec3{0.5, 0.06, 0.7}));
  CHECK((shield.yaw == 20_deg && shield.pitch == -5_deg && shield.roll == 10_deg));

  CHECK((s.moves[0].weight == 1 && !s.moves[0].path));
  CHECK((s.moves[1].weight == 2 && s.moves[2].weight == 0.5));
  CHECK(s.moves[1].path(3) == vec3{});
  CHECK(s.moves[1].path(4) == vec3{0.08, -0.01, 0.005});
  CHECK(length(s.moves[2].path(50) - vec3{-0.3, 0.1, 0.15}) < 1e-15);

  CHECK(shape_in<sphere>(s.cover[0]).radius == 0.8);
  CHECK(shape_in<tilted_capsule>(s.cover[1]).to == vec3{2, 11, 2.3});
  CHECK(shape_in<tilted_cylinder>(s.cover[2]).from == vec3{0.7, 12, -0.5});
  CHECK(shape_in<box>(s.cover[3]).size == vec3{3, 0.4, 1});
}

}  // namespace

TEST_CASE("a file of version 1 keeps its meaning, also after it is written again") {
  const scene_file stored = read_scene(source_path("test/scene_file/version-1.json"));
  for (const scene_file& file : {stored, parse_scene(format_scene(stored))}) {
    CHECK(file.description.starts_with("Every key"));
    check_launch(file.attack.shot);
    check_spreads(file.attack.shot);
    check_damage(file.attack);
    check_target(file.scene);
  }
}

TEST_CASE("the defaults of version 1 stay") {
  const scene_file file = parse_scene(R"({"tickarc_scene": 1, "shot": {"speed": 1},
      "target": {"parts": [{"sphere": {"center": [0, 9, 0], "radius": 1}}]}})");
  const dynamic_shot& s = file.attack.shot;
  CHECK((s.floor == 0 && s.muzzle == vec3{} && s.pitch == 0_deg && s.yaw == 0_deg));
  CHECK((s.radius == 0 && s.floor_radius == 0 && !s.max_frames_binds));
  CHECK(std::holds_alternative<no_growth>(s.growth.kind));
  CHECK((s.flight.gravity == 0 && s.flight.retention == 1));
  CHECK(s.flight.order == step_order::move_drag_accelerate);
  CHECK((file.attack.damage == 1 && file.attack.pellets == 1 && !file.attack.damage_cap));
  CHECK(file.attack.combine == combination::sum);
  CHECK((!file.scene.health && file.scene.moves.empty() && file.scene.cover.empty()));
}

}  // namespace tickarc::test

#pragma once

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include <tickarc/combat/detail/scene_keys.hpp>
#include <tickarc/combat/projectile_attack.hpp>
#include <tickarc/scene/detail/prepared_scene.hpp>
#include <tickarc/scene/dynamic_shot.hpp>

// The library's values as JSON. A key that has its default is left out.
namespace tickarc::detail::scene_format {

using document = nlohmann::ordered_json;

/// A whole number has no ".0".
inline document written(double number) {
  const bool whole = number == std::floor(number) && std::abs(number) <= length_limit;
  return whole ? document(static_cast<std::int64_t>(number)) : document(number);
}
inline document written(angle turn) { return written(turn.degrees()); }
inline document written(const vec3& v) { return {written(v.x), written(v.y), written(v.z)}; }
inline document written(const at_distance& p) { return {written(p.distance), written(p.value)}; }
inline document written(const deflection& d) { return {written(d.right), written(d.up)}; }

template <class T>
document written(const std::vector<T>& values) {
  document list = document::array();
  for (const T& one : values) list.push_back(written(one));
  return list;
}

template <class T>
void put(document& owner, const char* key, const T& value, const T& usual = {}) {
  if (value != usual) owner[key] = written(value);
}

template <class Enum, class Names>
void put_choice(document& owner, const char* key, Enum value, const Names& names) {
  if (value != Enum{}) owner[key] = std::string(names.at(static_cast<std::size_t>(value)));
}

inline void put_list(document& owner, const char* key, const document& list) {
  if (!list.empty()) owner[key] = list;
}

/// Adds the key of a shape to a part or a piece of cover.
struct shape_writer {
  document& owner;

  void operator()(const sphere& s) const {
    owner["sphere"] = {{"center", written(s.center)}, {"radius", written(s.radius)}};
  }
  void operator()(const tilted_capsule& s) const {
    if (s.from == s.to) return (*this)(sphere{s.from, s.radius});
    owner["capsule"] = by_axis(s);
  }
  void operator()(const tilted_cylinder& s) const { owner["cylinder"] = by_axis(s); }
  void operator()(const capsule& s) const {
    (*this)(tilted_capsule{s.base + vec3{0, 0, s.radius}, s.base + vec3{0, 0, s.height - s.radius},
                           s.radius});
  }
  void operator()(const cylinder& s) const {
    if (s.height == 0) throw std::invalid_argument("a file cannot hold a cylinder of no height");
    (*this)(tilted_cylinder{s.base, s.base + vec3{0, 0, s.height}, s.radius});
  }
  void operator()(const box& s) const {
    owner["box"] = {{"center", written(s.center)}, {"size", written(s.size)}};
    put(owner["box"], "turn", vec3{s.yaw.degrees(), s.pitch.degrees(), s.roll.degrees()});
  }
  void operator()(const placed_custom& /*shape*/) const {
    throw std::invalid_argument("a file cannot hold a shape of your own");
  }

  static document by_axis(const auto& s) {
    return {{"from", written(s.from)}, {"to", written(s.to)}, {"radius", written(s.radius)}};
  }
};

/// What `fill` puts in an object, for each element.
template <class T, class Fill>
document objects(const char* path, const std::vector<T>& elements, const Fill& fill) {
  document list = document::array();
  for (const T& one : elements) {
    document made = document::object();
    checked_in([&] { return element_name(path, list.size()); }, [&] { fill(made, one); });
    list.push_back(std::move(made));
  }
  return list;
}

inline void fill_cover(document& made, const any_shape& given) {
  place_in_scene(given);  // A capsule that is too short would turn into a valid one.
  given.visit(shape_writer{made});
}

inline void fill_part(document& made, const part& given) {
  made["name"] = given.name;
  put(made, "multiplier", given.multiplier, 1.0);
  fill_cover(made, given.shape);
}

inline void fill_move(document& made, const weighted_path& given) {
  put(made, "weight", given.weight, 1.0);
  if (const auto* steady = given.path.target<steady_path>()) {
    made["velocity"] = written(steady->velocity);
  } else if (const auto* delayed = given.path.target<delayed_path>()) {
    made["velocity"] = written(delayed->velocity);
    put(made, "from_frame", delayed->from_frame);
  } else if (const auto* list = given.path.target<listed_path>()) {
    put_list(made, "path", written(list->positions));
  } else if (given.path) {
    throw std::invalid_argument(
        "a file can hold only a steady_path, a delayed_path or a listed_path; put this path's "
        "positions in a listed_path");
  }
}

inline document written_target(const scene& given) {
  document made = document::object();
  if (given.health) made["health"] = *given.health;
  made["parts"] = objects("target.parts", given.parts, fill_part);
  put_list(made, "moves", objects("target.moves", given.moves, fill_move));
  return made;
}

template <class Quantity>
void put_spread(document& owner, const char* key, const dynamic_spread<Quantity>& given) {
  if (const auto* uniform = std::get_if<uniform_spread<Quantity>>(&given.kind)) {
    owner[key]["uniform"] = written(uniform->extent);
  } else if (const auto* normal = std::get_if<normal_spread<Quantity>>(&given.kind)) {
    owner[key]["normal"] = written(normal->sigma);
  } else if (const auto* triangular = std::get_if<triangular_spread<Quantity>>(&given.kind)) {
    owner[key]["triangular"] = written(triangular->extent);
  } else if (const auto* power = std::get_if<power_spread<Quantity>>(&given.kind)) {
    owner[key] = {{"power", written(power->extent)}, {"bias", written(power->bias)}};
  } else if (const auto* sampled = std::get_if<sampled_spread<Quantity>>(&given.kind)) {
    owner[key]["samples"] = written(sampled->offsets());
  }
}

inline void fill_cone(document& made, const dynamic_cone& given) {
  if (const auto* round = std::get_if<cone>(&given.kind)) {
    made["angle"] = written(round->half_angle);
    put_choice(made, "fill", round->fill, fill_names);
  } else {
    made["pattern"] = written(std::get<measured_pattern>(given.kind).shots);
  }
}

inline document written_flight(const spatial_flight& given) {
  document made = document::object();
  put(made, "gravity", given.gravity);
  put(made, "acceleration", given.acceleration);
  put(made, "retention", given.retention, 1.0);
  put(made, "quadratic_drag", given.quadratic_drag);
  put(made, "wind", given.wind);
  put_choice(made, "order", given.order, order_names);
  return made;
}

inline document written_shot(const dynamic_shot& given) {
  const dynamic_shot usual;
  document made = document::object();
  put(made, "muzzle", given.muzzle);
  made["speed"] = written(given.speed);
  put(made, "pitch", given.pitch);
  put(made, "yaw", given.yaw);
  put(made, "min_pitch", given.min_pitch, usual.min_pitch);
  put(made, "max_pitch", given.max_pitch, usual.max_pitch);
  put(made, "radius", given.radius);
  put(made, "floor_radius", given.floor_radius);
  if (given.max_frames_binds || given.max_frames != usual.max_frames) {
    made["max_frames"] = given.max_frames;
  }
  put(made, "inherited_velocity", given.inherited_velocity);
  put(made, "inherited_along_aim", given.inherited_along_aim);
  put_list(made, "flight", written_flight(given.flight));
  put_spread(made, "aim_error", given.aim_error);
  put_spread(made, "yaw_spread", given.yaw_spread);
  put_spread(made, "pitch_spread", given.pitch_spread);
  put_spread(made, "speed_spread", given.speed_spread);
  put_spread(made, "axis_spread", given.axis_spread);
  put_list(made, "cones", objects("shot.cones", given.cones, fill_cone));
  if (const auto* growth = std::get_if<linear_growth>(&given.growth.kind)) {
    made["growth"] = {{"radius", written(growth->radius)}, {"frames", written(growth->frames)}};
  }
  return made;
}

inline document written_attack(const projectile_attack<dynamic_shot>& given) {
  document made = written_shot(given.shot);
  put(made, "damage", given.damage, 1.0);
  put_list(made, "falloff", written(given.falloff));
  if (!given.blast.damage.empty()) made["blast"]["damage"] = written(given.blast.damage);
  if (given.blast.fuse) made["blast"]["fuse"] = *given.blast.fuse;
  put(made, "pellets", given.pellets, 1);
  put_choice(made, "combine", given.combine, combination_names);
  if (given.damage_cap) made["damage_cap"] = *given.damage_cap;
  return made;
}

/// A value stays on one line if it is short or is a list of numbers, so that a person can edit it.
inline std::string laid_out(const document& value, const std::string& indent = "") {
  std::string text = value.dump();
  constexpr std::size_t longest_line = 90;
  if (text.size() <= longest_line || !value.is_structured() ||
      (value.is_array() && value.front().is_number())) {
    return text;
  }
  const std::string inner = indent + "  ";
  text.resize(1);
  for (auto item = value.begin(); item != value.end(); ++item) {
    text.append(item == value.begin() ? "\n" : ",\n").append(inner);
    if (value.is_object()) text.append(document(item.key()).dump()).append(": ");
    text.append(laid_out(*item, inner));
  }
  return text.append("\n").append(indent).append(value.is_object() ? "}" : "]");
}

}  // namespace tickarc::detail::scene_format

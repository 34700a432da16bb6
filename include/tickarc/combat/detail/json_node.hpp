#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/combat/detail/json_text.hpp>
#include <tickarc/combat/detail/scene_keys.hpp>
#include <tickarc/core/angle.hpp>
#include <tickarc/core/point.hpp>
#include <tickarc/core/text.hpp>
#include <tickarc/flight/integrator.hpp>
#include <tickarc/numeric/edit_distance.hpp>

namespace tickarc::detail::scene_format {

inline std::string in_quotes(std::string_view text) { return '"' + shortened(text) + '"'; }

inline std::string listed(std::span<const std::string_view> words) {
  std::string text;
  for (const std::string_view word : words) append_item(text, word);
  return text;
}

/// What to say of a key that this kind of object does not have.
inline std::string advice_on(std::string_view key, std::string_view kind) {
  const std::string typed = lower_case(shortened(key));
  const word_list& keys = known_keys().at(kind);
  const auto distance = [&](std::string_view known) { return edit_distance(typed, known); };
  const std::string_view nearest = (std::ranges::min)(keys, {}, distance);
  // A third of the letters allows for two that are swapped in all but the shortest keys.
  if (distance(nearest) <= 1 + nearest.size() / 3)
    return "did you mean " + in_quotes(nearest) + "?";
  word_list owners;
  for (const auto& [other, its_keys] : known_keys()) {
    if (std::ranges::count(its_keys, key) > 0) owners.push_back(other);
  }
  return (owners.empty() ? "" : "it belongs in: " + listed(owners) + "; ") +
         "the nearest here is " + in_quotes(nearest) + ", of: " + listed(keys);
}

/// A value of a scene file. Whatever is wrong with it throws std::invalid_argument with its path.
class node {
 public:
  /// The value must outlive it.
  explicit node(const nlohmann::json& value, axes frame = axes::z_up, std::string path = "")
      : value_(&value), axes_(frame), path_(std::move(path)) {}

  [[noreturn]] void reject(const std::string& cause) const { reject_at(path_, cause); }

  /// Runs one of the library's checks. A complaint that begins with a key of this object continues
  /// the path.
  template <class Check>
  auto checked(const Check& check) const {
    try {
      return check();
    } catch (const std::invalid_argument& error) {
      const std::string cause = error.what();
      if (!has(cause.substr(0, cause.find_first_of(" [:")))) reject(cause);
      throw std::invalid_argument(path_.empty() ? cause : path_ + "." + cause);
    }
  }

  [[nodiscard]] bool is_null() const { return value_->is_null(); }
  [[nodiscard]] bool has(std::string_view key) const { return value_->contains(std::string(key)); }

  /// It must be an object with no keys but those of this kind.
  void require_object(std::string_view kind) const {
    require_type(value_->is_object(), "an object");
    for (auto item = value_->begin(); item != value_->end(); ++item) {
      if (std::ranges::count(known_keys().at(kind), item.key()) > 0) continue;
      reject_at(member_path(path_, item.key()), "unknown key; " + advice_on(item.key(), kind));
    }
  }

  [[nodiscard]] std::optional<node> find(std::string_view key) const {
    const auto found = value_->find(std::string(key));
    if (found == value_->end()) return std::nullopt;
    return node(*found, axes_, member_path(path_, key));
  }

  [[nodiscard]] node at(std::string_view key) const {
    if (!has(key)) reject_at(member_path(path_, key), "this key is required, but is missing");
    return *find(key);
  }

  /// The only one of these keys that it has.
  [[nodiscard]] std::string_view which_of(const word_list& keys) const {
    word_list found;
    for (const std::string_view key : keys) {
      if (has(key)) found.push_back(key);
    }
    if (found.size() == 1) return found.front();
    reject("needs exactly one of " + listed(keys) + ", but has " +
           (found.empty() ? "none" : listed(found)));
  }

  void require_apart(std::string_view key, std::string_view other) const {
    if (has(key) && has(other)) at(key).reject("does not go with " + in_quotes(other));
  }

  /// What `read` makes of each element of a list.
  template <class Read>
  [[nodiscard]] auto list(const Read& read, std::size_t most = largest_file) const {
    require_type(value_->is_array(), "a list");
    if (value_->size() > most) {
      reject("has " + std::to_string(value_->size()) + " elements, but the limit is " +
             std::to_string(most));
    }
    std::vector<decltype(read(*this))> elements;
    elements.reserve(value_->size());
    for (std::size_t i = 0; i < value_->size(); ++i) elements.push_back(read(element(i)));
    return elements;
  }

  template <std::size_t Count>
  [[nodiscard]] std::array<double, Count> numbers() const {
    if (!value_->is_array() || value_->size() != Count) {
      require_type(false, "a list of " + std::to_string(Count) + " numbers");
    }
    std::array<double, Count> found{};
    for (std::size_t i = 0; i < Count; ++i) found[i] = element(i).template as<double>();
    return found;
  }

  /// A box's lengths, which have no direction.
  [[nodiscard]] vec3 size() const {
    const auto [x, y, z] = numbers<3>();
    return axes_ == axes::z_up ? vec3{x, y, z} : vec3{x, z, y};
  }

  template <class Enum>
  [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, as<std::string>());
    require_type(found != names.end(), "one of " + listed(names));
    return static_cast<Enum>(found - names.begin());
  }

  template <class T>
  [[nodiscard]] T as() const {
    T value{};
    read(value);
    return value;
  }

  /// A key that is absent leaves the variable as it is.
  template <class T>
  void get(std::string_view key, T& variable) const {
    if (const auto found = find(key)) found->read(variable);
  }

 private:
  [[nodiscard]] node element(std::size_t index) const {
    return node((*value_)[index], axes_, path_ + "[" + std::to_string(index) + "]");
  }

  [[nodiscard]] std::string describe() const {
    if (value_->is_object()) return "an object";
    if (value_->is_array()) return "a list of " + std::to_string(value_->size());
    if (value_->is_string()) return "the string " + in_quotes(value_->get<std::string>());
    return value_->dump();
  }

  void require_type(bool holds, const std::string& wanted) const {
    if (holds) return;
    throw std::invalid_argument((path_.empty() ? "a scene" : path_) + " must be " + wanted +
                                ", but is " + describe());
  }

  void read(double& number) const {
    require_type(value_->is_number(), "a number");
    number = value_->get<double>();
  }
  void read(angle& turn) const { turn = degrees(as<double>()); }
  void read(int& whole) const {
    const auto number = as<double>();
    require_type(number == std::floor(number), "a whole number");
    require_type(std::abs(number) <= length_limit, "within 1e9 of zero");
    whole = static_cast<int>(number);
  }
  void read(std::optional<int>& whole) const { whole = as<int>(); }
  void read(std::string& text) const {
    require_type(value_->is_string(), "a string");
    text = value_->get<std::string>();
  }
  void read(vec3& point) const {
    point = point_cast<vec3>(numbers<3>());
    require_coordinates(path_.c_str(), point);
    if (axes_ == axes::y_up) point = from_y_up(point);
    if (axes_ == axes::y_up_left_handed) std::swap(point.y, point.z);
  }

  const nlohmann::json* value_;
  axes axes_;
  std::string path_;
};

}  // namespace tickarc::detail::scene_format

#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

#include <tickarc/games/splatoon3/engagement.hpp>

#include "common/host.hpp"
#include "common/weapons/options.hpp"

// What the weapon subcommands' plots share.
namespace tickarc::frontend {

inline constexpr const char* distance_label = "distance (game units)";
inline constexpr const char* height_label = "height above the floor (game units)";
inline constexpr const char* splat_frame_label = "mean frame of the splat, where one is likely";
inline constexpr std::array<double, 2> chance_range{0, 1.02};

/// A weapon's name and mode for a legend, in the plot's language.
std::string plot_name(const splatoon3::weapon& gun, const weapon_options& options);

/// "distance 12", or the same in lines.
std::string distance_phrase(const weapon_options& options, double distance);

/// A label, and the values of the swept options but for one. `asked` is the request, and
/// `one` is of its cases().
std::string case_label(std::string label, const weapon_options& asked, const weapon_options& one,
                       std::optional<std::size_t> left_out = {});

/// Adds a point to the line of this label and case. The x axis is the distance, or at a lone
/// distance the swept option with the most values.
void add_point(panel& figure, const weapon_options& asked, const weapon_options& one,
               const std::string& label, double distance, std::optional<double> y,
               mark style = mark::line);

/// The same for a shaded band about the line before it.
void add_band(panel& figure, const weapon_options& asked, const weapon_options& one,
              const std::string& label, double distance, std::array<double, 2> ends);

/// In the units and the language that the options name.
void draw(host& io, const weapon_options& options, plot whole);

}  // namespace tickarc::frontend

#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <numeric>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <tickarc/games/splatoon3/detail/parameter_set.hpp>

namespace tickarc::detail::weapons {

struct names {
  std::string_view id;
  std::string_view english;
  std::string_view japanese;
};

inline constexpr std::array<names, 33> catalogue{{
    {"ShooterShort", "Sploosh-o-matic", "ボールドマーカー"},
    {"ShooterFirst", "Splattershot Jr.", "わかばシューター"},
    {"ShooterPrecision", "Splash-o-matic", "シャープマーカー"},
    {"ShooterBlaze", "Aerospray MG", "プロモデラーMG"},
    {"ShooterNormal", "Splattershot", "スプラシューター"},
    {"ShooterGravity", ".52 Gal", ".52ガロン"},
    {"ShooterQuickMiddle", "N-ZAP '85", "N-ZAP85"},
    {"ShooterExpert", "Splattershot Pro", "プライムシューター"},
    {"ShooterHeavy", ".96 Gal", ".96ガロン"},
    {"ShooterLong", "Jet Squelcher", "ジェットスイーパー"},
    {"ShooterQuickLong", "Splattershot Nova", "スペースシューター"},
    {"ShooterTripleQuick", "L-3 Nozzlenose", "L3リールガン"},
    {"ShooterTripleMiddle", "H-3 Nozzlenose", "H3リールガン"},
    {"ShooterFlash", "Squeezer", "ボトルガイザー"},
    {"BlasterShort", "Luna Blaster", "ノヴァブラスター"},
    {"BlasterMiddle", "Blaster", "ホットブラスター"},
    {"BlasterLong", "Range Blaster", "ロングブラスター"},
    {"BlasterLightShort", "Clash Blaster", "クラッシュブラスター"},
    {"BlasterLight", "Rapid Blaster", "ラピッドブラスター"},
    {"BlasterLightLong", "Rapid Blaster Pro", "Rブラスターエリート"},
    {"BlasterPrecision", "S-BLAST '92", "S-BLAST92"},
    {"SpinnerQuick", "Mini Splatling", "スプラスピナー"},
    {"SpinnerStandard", "Heavy Splatling", "バレルスピナー"},
    {"SpinnerHyper", "Hydra Splatling", "ハイドラント"},
    {"SpinnerDownpour", "Ballpoint Splatling", "クーゲルシュライバー"},
    {"SpinnerSerein", "Nautilus 47", "ノーチラス47"},
    {"SpinnerHyperShort", "Heavy Edit Splatling", "イグザミナー"},
    {"ManeuverShort", "Dapple Dualies", "スパッタリー"},
    {"ManeuverNormal", "Splat Dualies", "スプラマニューバー"},
    {"ManeuverGallon", "Glooga Dualies", "ケルビン525"},
    {"ManeuverDual", "Dualie Squelchers", "デュアルスイーパー"},
    {"ManeuverStepper", "Dark Tetra Dualies", "クアッドホッパーブラック"},
    {"ManeuverLong", "Douser Dualies FF", "ガエンFF"},
}};

/// The lower-case words of a name, joined by `separator`. Bytes beyond ASCII count as letters.
inline std::string join_words(std::string_view name, std::string_view separator) {
  std::string joined;
  bool gap = false;
  for (const char c : lower_case(name)) {
    const bool letter =
        (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || static_cast<unsigned char>(c) > 127;
    if (letter) joined.append(gap && !joined.empty() ? separator : "").push_back(c);
    gap = !letter;
  }
  return joined;
}

inline std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> cost(b.size() + 1);
  std::iota(cost.begin(), cost.end(), std::size_t{0});
  for (const char c : a) {
    std::size_t diagonal = cost[0]++;
    for (std::size_t i = 1; i < cost.size(); ++i) {
      const std::size_t replace = diagonal + (c == b[i - 1] ? 0 : 1);
      diagonal = std::exchange(cost[i], (std::min)({replace, cost[i] + 1, cost[i - 1] + 1}));
    }
  }
  return cost.back();
}

/// The weapon that has this name in any form, whatever its case, spaces and punctuation.
inline const names& find_names(std::string_view name) {
  constexpr std::size_t longest = 100;
  const std::string wanted = join_words(name.substr(0, longest), "");
  std::size_t nearest = 1 + wanted.size() / 4;
  std::vector<std::string> similar;
  for (const names& weapon : catalogue) {
    const std::string prefixed = std::string("Weapon").append(weapon.id);
    std::size_t distance = longest;
    for (const std::string_view form : {weapon.english, weapon.japanese, weapon.id, {prefixed}}) {
      const std::string known = join_words(form, "");
      if (known == wanted) return weapon;
      const bool part = wanted.size() > 1 && known.find(wanted) != std::string::npos;
      distance = (std::min)(distance, part ? 1 : edit_distance(wanted, known));
    }
    if (distance < nearest) similar.clear();
    nearest = (std::min)(nearest, distance);
    if (distance == nearest) similar.push_back(join_words(weapon.english, "-"));
  }

  std::string message = "no weapon is called '" + std::string(name.substr(0, longest)) + "'";
  similar.resize((std::min<std::size_t>)(similar.size(), 7));
  for (const std::string& other : similar) {
    message.append(other == similar.front() ? "; did you mean " : " or ").append(other);
  }
  throw std::invalid_argument(similar.empty() ? message : message + "?");
}

}  // namespace tickarc::detail::weapons

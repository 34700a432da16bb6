#include "common/weapons/japanese.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <string_view>

#include "common/text.hpp"

namespace tickarc::frontend {
namespace {

struct entry {
  std::string_view english;
  std::u8string_view japanese;
};

/// Each may be followed by numbers.
constexpr auto terms = std::to_array<entry>({
    // Titles, axes and legends.
    {"Hits", u8"命中"},
    {"Matchups", u8"ブキ相性"},
    {"The largest changes", u8"変化の大きいブキ"},
    {"probability", u8"確率"},
    {"probability of a hit", u8"命中率"},
    {"probability of any damage", u8"ダメージを与える確率"},
    {"probability of a one-shot", u8"一撃で倒す確率"},
    {"probability of a splat by then", u8"その時点までに倒す確率"},
    {"mean damage", u8"平均ダメージ"},
    {"most damage", u8"最大ダメージ"},
    {"mean frame of the splat", u8"倒すまでの平均フレーム"},
    {"where one is likely", u8"5割超で倒せる場合"},
    {"frames from the first attack", u8"初弾からのフレーム"},
    {"start-up", u8"前隙"},
    {"cycle", u8"攻撃間隔"},
    {"within the projectile's radius", u8"弾の半径を加えた範囲"},
    {"height above the floor", u8"床からの高さ"},
    {"mean of win less lose", u8"勝率と敗率の差の平均"},
    {"win less lose", u8"勝率と敗率の差"},
    {"for the row", u8"行のブキから見た値"},
    {"before", u8"変更前"},
    {"range over the brake rules", u8"減速規則による幅"},
    {"5th to 95th percentiles of pitch and speed", u8"仰角と弾速の5〜95パーセンタイル"},
    {"without spread", u8"ブレなし"},
    {"leading projectile", u8"代表の弾"},
    {"other projectiles", u8"その他の弾"},
    {"through the centre", u8"中心を通る解"},
    {"distance", u8"距離"},
    {"pitch", u8"仰角"},
    {"speed", u8"弾速"},
    {"reach", u8"射程"},
    {"version", u8"バージョン"},
    {"version file", u8"パラメータファイル"},
    {"target", u8"相手"},
    {"trade", u8"相打ち"},
    {"neither", u8"決着なし"},
    // Modes.
    {"default", u8"通常"},
    {"roll", u8"スライド後"},
    {"held", u8"連射"},
    {"long", u8"長射程"},
    {"full-charge", u8"フルチャージ"},
    {"full", u8"フルチャージ"},
    {"tap", u8"ノーチャージ"},
    {"ring", u8"1周チャージ"},
    {"horizontal", u8"ヨコ振り"},
    {"swing", u8"振り"},
    {"vertical", u8"タテ"},
    {"charged", u8"タメ"},
    // The scene.
    {"capsule target", u8"カプセル形の相手"},
    {"cylinder target", u8"円柱形の相手"},
    {"swim target", u8"イカ状態の相手"},
    {"aim", u8"仰角"},
    {"best aim", u8"最適な狙い"},
    {"center aim", u8"中心狙い"},
    {"fitted aim", u8"近似曲線での狙い"},
    {"power-law", u8"べき乗則"},
    {"monotone-cubic", u8"単調3次補間"},
    {"game version", u8"ゲームのバージョン"},
    {"any-damage", u8"ダメージを与える確率"},
    {"mean-damage", u8"平均ダメージ"},
    {"one-shot", u8"一撃で倒す確率"},
    {"continuous", u8"連続"},
    {"discrete", u8"離散"},
    {"interpolated", u8"補間"},
    {"muzzle height", u8"銃口の高さ"},
    {"radius", u8"相手の半径"},
    {"height", u8"相手の身長"},
    {"elevation", u8"高低差"},
    {"approach", u8"接近速度"},
    {"target jump", u8"相手のジャンプ後"},
    {"health", u8"体力"},
    {"sub resistance", u8"サブ影響軽減"},
    {"pitch cap", u8"仰角の上限"},
    {"shot", u8"何発目"},
    {"jump", u8"ジャンプ"},
    {"since jump", u8"ジャンプ後"},
    {"landing frame", u8"着地フレーム"},
    {"intensify action", u8"アクション強化"},
    {"charge", u8"チャージ量"},
    {"ring phase", u8"散弾の位相"},
    {"sub power", u8"サブ性能アップ"},
    {"fuse", u8"爆発までの時間"},
    {"burst frames", u8"撃ち続ける時間"},
    {"head start", u8"先手"},
    {"velocity", u8"自分の速度"},
    {"direct hits only", u8"直撃のみ"},
    {"delayed blasts", u8"時間差の爆風あり"},
    {"no start-up", u8"前隙なし"},
    {"perfect skill", u8"誤差なしの腕前"},
    {"expert skill", u8"上級者"},
    {"average skill", u8"中級者"},
    {"beginner skill", u8"初心者"},
    {"aim error", u8"エイムの誤差"},
    {"lead delay", u8"偏差撃ちの遅れ"},
    {"reaction", u8"反応のばらつき"},
    {"reaction spread", u8"反応のばらつき"},
    {"start standing", u8"ヒト状態から"},
    {"start swimming", u8"イカ状態から"},
    {"start charged", u8"チャージ済み"},
    {"strafe", u8"横移動"},
    {"strafe at firing speed", u8"射撃中の速度で横移動"},
    {"strafe at running speed", u8"ヒト速度で横移動"},
    {"strafe at swimming speed", u8"イカ速度で横移動"},
    {"speed up", u8"移動速度アップ"},
    {"turn every", u8"切り返しの間隔"},
    {"and the second side", u8"2人目"},
    {"and the second side perfect and still", u8"2人目は誤差なしで静止"},
});

/// What stands for {} is translated in turn.
constexpr auto patterns = std::to_array<entry>({
    {"{} (game units)", u8"{} (ゲーム内単位)"},
    {"{} (game units a frame)", u8"{} (ゲーム内単位/フレーム)"},
    {"{} (lines)", u8"{} (ライン)"},
    {"{} (degrees)", u8"{} (度)"},
    {"{} (frames)", u8"{} (フレーム)"},
    {"{} (ability points)", u8"{} (ギアパワー)"},
    {"{} (of 1000)", u8"{} (体力は1000)"},
    {"{} (hit points)", u8"{} (体力は100)"},
    {"{} (%)", u8"{} (%)"},
    {"{} wins", u8"{}の勝ち"},
    {"{} degrees", u8"{}度"},
    {"{} lines", u8"{}ライン"},
    {"{} rule", u8"{}判定"},
    {"{} frames into a jump", u8"ジャンプの{}フレーム目"},
    {"turning every {} frames", u8"平均{}フレームごとに切り返し"},
    {"best aim for {}", u8"{}が最大の狙い"},
    {"brake rule {}", u8"減速規則{}"},
    {"by {}", u8"{}ごと"},
    {"second {}", u8"2人目の{}"},
});

std::string narrow(std::u8string_view text) { return {text.begin(), text.end()}; }

std::string phrase_in_japanese(const std::string& phrase) {
  for (const auto& [english, japanese] : patterns) {
    const std::string_view start = english.substr(0, english.find('{'));
    const std::string_view end = english.substr(start.size() + 2);
    const std::size_t fixed = start.size() + end.size();
    if (phrase.size() <= fixed || !phrase.starts_with(start) || !phrase.ends_with(end)) continue;
    std::string whole = narrow(japanese);
    replace_all(whole, "{}",
                phrase_in_japanese(phrase.substr(start.size(), phrase.size() - fixed)));
    return whole;
  }
  for (const auto& [english, japanese] : terms) {
    if (!phrase.starts_with(english)) continue;
    std::string numbers = phrase.substr(english.size());
    if (!numbers.empty() && (numbers[0] != ' ' || numbers.find_first_of("-0123456789") != 1))
      continue;
    replace_all(numbers, " and ", narrow(u8" と "));
    return narrow(japanese) + numbers;
  }
  return phrase;
}

}  // namespace

std::string in_japanese(const std::string& text) {
  std::string whole;
  for (std::size_t from = 0; from < text.size();) {
    const std::size_t to = (std::min)({text.find(", ", from), text.find(": ", from), text.size()});
    whole += phrase_in_japanese(text.substr(from, to - from)) + text.substr(to, 2);
    from = to + 2;
  }
  return whole;
}

}  // namespace tickarc::frontend

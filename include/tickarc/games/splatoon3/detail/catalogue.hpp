#pragma once

#include <array>
#include <string_view>

#include <tickarc/games/splatoon3/parameter.hpp>

namespace tickarc::detail::weapons {

using splatoon3::weapon_class;

/// The same bytes. This file's byte-order mark and u8 literals keep them UTF-8 whatever code page
/// the compiler assumes.
inline std::string_view as_chars(std::u8string_view text) noexcept {
  return {reinterpret_cast<const char*>(text.data()), text.size()};
}

struct names {
  std::string_view id;
  std::string_view english;
  std::u8string_view japanese;
  weapon_class kind = weapon_class::shooter;
  /// Its other kits' names and players' short forms, with | between them.
  std::u8string_view others = {};
  /// The first built-in version that has it; empty if they all do.
  std::string_view since = {};
};

// clang-format off
inline constexpr std::array<names, 72> catalogue{{
    {"ShooterShort", "Sploosh-o-matic", u8"ボールドマーカー", weapon_class::shooter,
     u8"Neo Sploosh-o-matic|ボールドマーカーネオ|sploosh|ボールド"},
    {"ShooterFirst", "Splattershot Jr.", u8"わかばシューター", weapon_class::shooter,
     u8"Custom Splattershot Jr.|もみじシューター|jr|junior|わかば|もみじ"},
    {"ShooterPrecision", "Splash-o-matic", u8"シャープマーカー", weapon_class::shooter,
     u8"Neo Splash-o-matic|シャープマーカーネオ|Splash-o-matic GCK-O|"
     u8"シャープマーカーGECK|splash|シャープ|シャプマ"},
    {"ShooterBlaze", "Aerospray MG", u8"プロモデラーMG", weapon_class::shooter,
     u8"Aerospray RG|プロモデラーRG|Colorz Aerospray|プロモデラー彩|aerospray|aero|"
     u8"モデラー|銀モデ|金モデ"},
    {"ShooterNormal", "Splattershot", u8"スプラシューター", weapon_class::shooter,
     u8"Glamorz Splattershot|スプラシューター煌|Hero Shot Replica|"
     u8"ヒーローシューター レプリカ|Octo Shot Replica|"
     u8"オクタシューター レプリカ|Order Shot Replica|"
     u8"オーダーシューター レプリカ|Tentatek Splattershot|"
     u8"スプラシューターコラボ|shot|ttek|スシ|スシコラ"},
    {"ShooterGravity", ".52 Gal", u8".52ガロン", weapon_class::shooter,
     u8".52 Gal Deco|.52ガロンデコ|52"},
    {"ShooterQuickMiddle", "N-ZAP '85", u8"N-ZAP85", weapon_class::shooter,
     u8"N-ZAP '89|N-ZAP89|zap|n-zap|ザップ|黒ザップ|赤ザップ"},
    {"ShooterExpert", "Splattershot Pro", u8"プライムシューター", weapon_class::shooter,
     u8"Forge Splattershot Pro|プライムシューターコラボ|Splattershot Pro FRZ-N|"
     u8"プライムシューターFRZN|pro|プライム"},
    {"ShooterHeavy", ".96 Gal", u8".96ガロン", weapon_class::shooter,
     u8".96 Gal Deco|.96ガロンデコ|Clawz .96 Gal|.96ガロン爪|96"},
    {"ShooterLong", "Jet Squelcher", u8"ジェットスイーパー", weapon_class::shooter,
     u8"Custom Jet Squelcher|ジェットスイーパーカスタム|Jet Squelcher COB-R|"
     u8"ジェットスイーパーCOBR|jet|ジェット|ジェッカス"},
    {"ShooterQuickLong", "Splattershot Nova", u8"スペースシューター", weapon_class::shooter,
     u8"Annaki Splattershot Nova|スペースシューターコラボ|nova|スペシュ"},
    {"ShooterTripleQuick", "L-3 Nozzlenose", u8"L3リールガン", weapon_class::shooter,
     u8"Glitterz L-3 Nozzlenose|L3リールガン箔|L-3 Nozzlenose D|L3リールガンD|l-3"},
    {"ShooterTripleMiddle", "H-3 Nozzlenose", u8"H3リールガン", weapon_class::shooter,
     u8"H-3 Nozzlenose D|H3リールガンD|H-3 Nozzlenose VIP-R|H3リールガンSNAK|h-3"},
    {"ShooterFlash", "Squeezer", u8"ボトルガイザー", weapon_class::shooter,
     u8"Foil Squeezer|ボトルガイザーフォイル|ボトル"},
    {"BlasterShort", "Luna Blaster", u8"ノヴァブラスター", weapon_class::blaster,
     u8"Luna Blaster Neo|ノヴァブラスターネオ|Order Blaster Replica|"
     u8"オーダーブラスター レプリカ|luna|ノヴァ"},
    {"BlasterMiddle", "Blaster", u8"ホットブラスター", weapon_class::blaster,
     u8"Custom Blaster|ホットブラスターカスタム|Gleamz Blaster|"
     u8"ホットブラスター艶|ホット|ホッブラ"},
    {"BlasterLong", "Range Blaster", u8"ロングブラスター", weapon_class::blaster,
     u8"Custom Range Blaster|ロングブラスターカスタム|range|ロング|ロンブラ|"
     u8"ロンカス"},
    {"BlasterLightShort", "Clash Blaster", u8"クラッシュブラスター", weapon_class::blaster,
     u8"Clash Blaster Neo|クラッシュブラスターネオ|clash|クラブラ"},
    {"BlasterLight", "Rapid Blaster", u8"ラピッドブラスター", weapon_class::blaster,
     u8"Rapid Blaster Deco|ラピッドブラスターデコ|rapid|ラピ|ラピブラ"},
    {"BlasterLightLong", "Rapid Blaster Pro", u8"Rブラスターエリート", weapon_class::blaster,
     u8"Rapid Blaster Pro Deco|Rブラスターエリートデコ|Rapid Blaster Pro WNT-R|"
     u8"RブラスターエリートWNTR|rapid pro|ラピエリ|エリート"},
    {"BlasterPrecision", "S-BLAST '92", u8"S-BLAST92", weapon_class::blaster,
     u8"S-BLAST '91|S-BLAST91|s-blast|エスブラ"},
    {"SpinnerQuick", "Mini Splatling", u8"スプラスピナー", weapon_class::splatling,
     u8"Mini Splatling RTL-R|スプラスピナーPYTN|Zink Mini Splatling|"
     u8"スプラスピナーコラボ|mini|スプスピ"},
    {"SpinnerStandard", "Heavy Splatling", u8"バレルスピナー", weapon_class::splatling,
     u8"Heavy Splatling Deco|バレルスピナーデコ|Order Splatling Replica|"
     u8"オーダースピナー レプリカ|heavy|バレル|バレスピ"},
    {"SpinnerHyper", "Hydra Splatling", u8"ハイドラント", weapon_class::splatling,
     u8"Custom Hydra Splatling|ハイドラントカスタム|Torrentz Hydra Splatling|"
     u8"ハイドラント圧|hydra|ハイドラ"},
    {"SpinnerDownpour", "Ballpoint Splatling", u8"クーゲルシュライバー", weapon_class::splatling,
     u8"Ballpoint Splatling Nouveau|クーゲルシュライバー・ヒュー|ballpoint|"
     u8"クーゲル"},
    {"SpinnerSerein", "Nautilus 47", u8"ノーチラス47", weapon_class::splatling,
     u8"Nautilus 79|ノーチラス79|nautilus|naut|ノーチ|ノーチラス"},
    {"SpinnerHyperShort", "Heavy Edit Splatling", u8"イグザミナー", weapon_class::splatling,
     u8"Heavy Edit Splatling Nouveau|イグザミナー・ヒュー|edit|heavy edit|イグザミ"},
    {"ManeuverShort", "Dapple Dualies", u8"スパッタリー", weapon_class::dualies,
     u8"Dapple Dualies NOC-T|スパッタリーOWL|Dapple Dualies Nouveau|"
     u8"スパッタリー・ヒュー|dapples|スパッタ"},
    {"ManeuverNormal", "Splat Dualies", u8"スプラマニューバー", weapon_class::dualies,
     u8"Enperry Splat Dualies|スプラマニューバーコラボ|Order Dualie Replicas|"
     u8"オーダーマニューバー レプリカ|Twinklez Splat Dualies|"
     u8"スプラマニューバー耀|dualies|マニュ|スプマニュ"},
    {"ManeuverGallon", "Glooga Dualies", u8"ケルビン525", weapon_class::dualies,
     u8"Glooga Dualies Deco|ケルビン525デコ|gloogas|glooga|ケルビン"},
    {"ManeuverDual", "Dualie Squelchers", u8"デュアルスイーパー", weapon_class::dualies,
     u8"Custom Dualie Squelchers|デュアルスイーパーカスタム|Hoofz Dualie Squelchers|"
     u8"デュアルスイーパー蹄|squelchers|デュアル|デュアカス"},
    {"ManeuverStepper", "Dark Tetra Dualies", u8"クアッドホッパーブラック", weapon_class::dualies,
     u8"Light Tetra Dualies|クアッドホッパーホワイト|tetra|tetras|tetra dualies|"
     u8"クアッド"},
    {"ManeuverLong", "Douser Dualies FF", u8"ガエンFF", weapon_class::dualies,
     u8"Custom Douser Dualies FF|ガエンFFカスタム|dousers|douser|ガエン", "7.0.0"},
    {"ChargerQuick", "Classic Squiffer", u8"スクイックリンα", weapon_class::charger,
     u8"New Squiffer|スクイックリンβ|squiffer|スクイク|スクイックリン"},
    {"ChargerNormal", "Splat Charger", u8"スプラチャージャー", weapon_class::charger,
     u8"Order Charger Replica|オーダーチャージャー レプリカ|Splat Charger CAM-O|"
     u8"スプラチャージャーFRST|Z+F Splat Charger|スプラチャージャーコラボ|"
     u8"charger|スプチャ"},
    {"ChargerNormalScope", "Splatterscope", u8"スプラスコープ", weapon_class::charger,
     u8"Splatterscope CAM-O|スプラスコープFRST|Z+F Splatterscope|"
     u8"スプラスコープコラボ|scope|スプスコ"},
    {"ChargerLong", "E-liter 4K", u8"リッター4K", weapon_class::charger,
     u8"Custom E-liter 4K|リッター4Kカスタム|e-liter|liter|4k|リッター"},
    {"ChargerLongScope", "E-liter 4K Scope", u8"4Kスコープ", weapon_class::charger,
     u8"Custom E-liter 4K Scope|4Kスコープカスタム|e-liter scope|リッスコ"},
    {"ChargerLight", "Bamboozler 14 Mk I", u8"14式竹筒銃・甲", weapon_class::charger,
     u8"Bamboozler 14 Mk II|14式竹筒銃・乙|bamboozler|bamboo|竹"},
    {"ChargerKeeper", "Goo Tuber", u8"ソイチューバー", weapon_class::charger,
     u8"Custom Goo Tuber|ソイチューバーカスタム|goo|ソイチュ"},
    {"ChargerPencil", "Snipewriter 5H", u8"R-PEN/5H", weapon_class::charger,
     u8"Snipewriter 5B|R-PEN/5B|snipewriter|pencil|鉛筆|R-PEN"},
    {"SlosherStrong", "Slosher", u8"バケットスロッシャー", weapon_class::slosher,
     u8"Order Slosher Replica|オーダースロッシャー レプリカ|Slosher Deco|"
     u8"バケットスロッシャーデコ|bucket|バケツ|バケスロ"},
    {"SlosherDiffusion", "Tri-Slosher", u8"ヒッセン", weapon_class::slosher,
     u8"Tri-Slosher ASH-N|ヒッセンASH|Tri-Slosher Nouveau|ヒッセン・ヒュー|tri|tri-slosh"},
    {"SlosherLauncher", "Sloshing Machine", u8"スクリュースロッシャー", weapon_class::slosher,
     u8"Sloshing Machine Neo|スクリュースロッシャーネオ|machine|スクスロ"},
    {"SlosherBathtub", "Bloblobber", u8"オーバーフロッシャー", weapon_class::slosher,
     u8"Bloblobber Deco|オーバーフロッシャーデコ|blob|オフロ|お風呂"},
    {"SlosherWashtub", "Explosher", u8"エクスプロッシャー", weapon_class::slosher,
     u8"Custom Explosher|エクスプロッシャーカスタム|explo|エクス"},
    {"SlosherDouble", "Dread Wringer", u8"モップリン", weapon_class::slosher,
     u8"Dread Wringer D|モップリンD|Hornz Dread Wringer|モップリン角|dread|wringer|"
     u8"モップ"},
    {"ShelterNormal", "Splat Brella", u8"パラシェルター", weapon_class::brella,
     u8"Sorella Brella|パラシェルターソレーラ|Order Brella Replica|"
     u8"オーダーシェルター レプリカ|brella|パラ"},
    {"ShelterWide", "Tenta Brella", u8"キャンピングシェルター", weapon_class::brella,
     u8"Tenta Sorella Brella|キャンピングシェルターソレーラ|Tenta Brella CRE-M|"
     u8"キャンピングシェルターCREM|tent|tenta|キャンプ"},
    {"ShelterCompact", "Undercover Brella", u8"スパイガジェット", weapon_class::brella,
     u8"Undercover Sorella Brella|スパイガジェットソレーラ|"
     u8"Patternz Undercover Brella|スパイガジェット繚|undercover|スパガ|スパイ"},
    {"ShelterFocus", "Recycled Brella 24 Mk I", u8"24式張替傘・甲", weapon_class::brella,
     u8"Recycled Brella 24 Mk II|24式張替傘・乙|recycled|recycled brella|和傘", "7.0.0"},
    {"StringerNormal", "Tri-Stringer", u8"トライストリンガー", weapon_class::stringer,
     u8"Bulbz Tri-Stringer|トライストリンガー燈|Inkline Tri-Stringer|"
     u8"トライストリンガーコラボ|Order Stringer Replica|"
     u8"オーダーストリンガー レプリカ|stringer|bow|トラスト"},
    {"StringerShort", "REEF-LUX 450", u8"LACT-450", weapon_class::stringer,
     u8"REEF-LUX 450 Deco|LACT-450デコ|REEF-LUX 450 MIL-K|LACT-450MILK|reef|reef-lux|ラクト|LACT"},
    {"StringerExplosion", "Wellstring V", u8"フルイドV", weapon_class::stringer,
     u8"Custom Wellstring V|フルイドVカスタム|wellstring|フルイド", "8.0.0"},
    {"RollerCompact", "Carbon Roller", u8"カーボンローラー", weapon_class::roller,
     u8"Carbon Roller ANG-L|カーボンローラーANGL|Carbon Roller Deco|"
     u8"カーボンローラーデコ|carbon|カーボン"},
    {"RollerNormal", "Splat Roller", u8"スプラローラー", weapon_class::roller,
     u8"Krak-On Splat Roller|スプラローラーコラボ|Order Roller Replica|"
     u8"オーダーローラー レプリカ|roller|ローラー|スプロラ"},
    {"RollerHeavy", "Dynamo Roller", u8"ダイナモローラー", weapon_class::roller,
     u8"Gold Dynamo Roller|ダイナモローラーテスラ|Starz Dynamo Roller|"
     u8"ダイナモローラー冥|dynamo|ダイナモ"},
    {"RollerHunter", "Flingza Roller", u8"ヴァリアブルローラー", weapon_class::roller,
     u8"Foil Flingza Roller|ヴァリアブルローラーフォイル|flingza|ヴァリ|"
     u8"ヴァリアブル"},
    {"RollerWide", "Big Swig Roller", u8"ワイドローラー", weapon_class::roller,
     u8"Big Swig Roller Express|ワイドローラーコラボ|Planetz Big Swig Roller|"
     u8"ワイドローラー惑|swig|big swig|ワイロ"},
    {"BrushMini", "Inkbrush", u8"パブロ", weapon_class::brush,
     u8"Inkbrush Nouveau|パブロ・ヒュー"},
    {"BrushNormal", "Octobrush", u8"ホクサイ", weapon_class::brush,
     u8"Cometz Octobrush|ホクサイ彗|Octobrush Nouveau|ホクサイ・ヒュー|"
     u8"Orderbrush Replica|オーダーブラシ レプリカ"},
    {"BrushHeavy", "Painbrush", u8"フィンセント", weapon_class::brush,
     u8"Painbrush BRN-Z|フィンセントBRNZ|Painbrush Nouveau|フィンセント・ヒュー"},
    {"SaberNormal", "Splatana Stamper", u8"ジムワイパー", weapon_class::splatana,
     u8"Order Splatana Replica|オーダーワイパー レプリカ|Splatana Stamper Nouveau|"
     u8"ジムワイパー・ヒュー|Stickerz Splatana Stamper|ジムワイパー封|stamper|"
     u8"ジム"},
    {"SaberLite", "Splatana Wiper", u8"ドライブワイパー", weapon_class::splatana,
     u8"Splatana Wiper Deco|ドライブワイパーデコ|Splatana Wiper RUS-T|"
     u8"ドライブワイパーRUST|wiper|ドライブ"},
    {"SaberHeavy", "Mint Decavitator", u8"デンタルワイパーミント", weapon_class::splatana,
     u8"Charcoal Decavitator|デンタルワイパースミ|decavitator|decav|mint|デンタル", "8.0.0"},
    {"BombSplash", "Splat Bomb", u8"スプラッシュボム", weapon_class::bomb,
     u8"スプボム", "11.2.0"},
    {"BombSuction", "Suction Bomb", u8"キューバンボム", weapon_class::bomb,
     u8"suction|キューバン", "11.2.0"},
    {"BombQuick", "Burst Bomb", u8"クイックボム", weapon_class::bomb,
     u8"burst|クイボ", "11.2.0"},
    {"BombCurling", "Curling Bomb", u8"カーリングボム", weapon_class::bomb,
     u8"curling|カーリング", "11.2.0"},
    {"BombRobot", "Autobomb", u8"ロボットボム", weapon_class::bomb,
     u8"ロボム", "11.2.0"},
    {"BombFizzy", "Fizzy Bomb", u8"タンサンボム", weapon_class::bomb,
     u8"fizzy|タンサン", "11.2.0"},
    {"BombTorpedo", "Torpedo", u8"トーピード", weapon_class::bomb,
     u8"", "11.2.0"},
}};
// clang-format on

}  // namespace tickarc::detail::weapons

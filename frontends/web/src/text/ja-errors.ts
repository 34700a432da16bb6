// Japanese for the library's complaints about what is typed into the page. Keys and options keep
// their spelling, so that they can be found in the JSON.
import { lookup } from "./lookup.ts";

const subjects = lookup({
  "the value": "値",
  "a value": "値",
  "a scene": "シーン",
  "a distance, in ascending order,": "距離 (小さい順)",
  "a spread's sigma": "標準偏差",
  "a spread's extent": "ブレの幅",
  "a spread's bias": "偏り",
  "the number of a spread's samples": "実測値の個数",
  "the size of a spread's sample": "実測値の絶対値",
  "a cone's half_angle": "拡散の角度",
  "the number of a pattern's shots": "パターンの弾数",
  "a pattern's angle in degrees": "パターンの角度 (度)",
  "growth radius": "変化後の半径",
  "growth frames": "変化のフレーム数",
  "the number of parts": "部位の数",
  "sphere radius": "球の半径",
  "capsule radius": "カプセルの半径",
  "cylinder radius": "円柱の半径",
  "box size": "直方体の大きさ",
  "its extent": "形の端の座標",
  "shot.muzzle height": "発射点の高さ",
  "the most damage that the attack deals": "攻撃の最大ダメージ",
});

type Patterns = [RegExp, (parts: string[]) => string | undefined][];

function matched(patterns: Patterns, english: string): string | undefined {
  for (const [pattern, say] of patterns) {
    const match = pattern.exec(english);
    if (match) return say(match.slice(1));
  }
  return undefined;
}

const subject: Patterns = [
  [/^(\S+)$/, ([key]) => `${key} `],
  [/^(\S+) in degrees$/, ([key]) => `${key} (度) `],
  [/^(.*)$/, ([words = ""]) => (subjects(words) === words ? undefined : subjects(words))],
];

const requirement: Patterns = [
  [/^between (\S+) and (\S+)$/, ([low, high]) => ` ${low} 以上 ${high} 以下`],
  [/^at least (\S+), where the shot touches the floor$/, ([low]) => `、弾が床に触れる ${low} 以上`],
  [/^within (\S+) of zero$/, ([most]) => `絶対値 ${most} 以下`],
  [/^finite and positive$/, () => "正の数"],
  [/^finite and not negative$/, () => " 0 以上の数"],
  [/^a number$/, () => "数値"],
  [/^a whole number$/, () => "整数"],
  [/^a string$/, () => "文字列"],
  [/^an object$/, () => "オブジェクト"],
  [/^a list$/, () => "リスト"],
  [/^a list of (\d+) numbers$/, ([count]) => `数値 ${count} 個のリスト`],
  [/^one of (.*)$/, ([words]) => ` ${words} のいずれか`],
];

const value: Patterns = [
  [/^the string (.*)$/, ([text]) => `文字列 ${text}`],
  [/^a list of (\d+)$/, ([count]) => `${count} 個のリスト`],
  [/^an object$/, () => "オブジェクト"],
  [/^(\S+)$/, ([number]) => number],
];

const causes: Patterns = [
  [
    /^(.*?) must be (.*?), but is (.*)$/,
    ([what = "", wanted = "", given = ""]) => {
      const said = [matched(subject, what), matched(requirement, wanted), matched(value, given)];
      if (said.includes(undefined)) return undefined;
      return `${said[0]}は${said[1]}にしてください (現在: ${said[2]})`;
    },
  ],
  [/^('.*') is not a number$/, ([text]) => `${text} は数値ではありません`],
  [/^('.*') is not a whole number$/, ([text]) => `${text} は整数ではありません`],
  [/^('.*') is not finite$/, ([text]) => `${text} は有限の数ではありません`],
  [/^('.*') is too large$/, ([text]) => `${text} は大きすぎます`],
  [/^('.*') is not one of (.*)$/, ([text, words]) => `${text} は ${words} のどれでもありません`],
  [/^the trace ends before that frame$/, () => "軌跡はそのフレームより前で終わっています"],

  [/^is empty or cannot be read$/, () => "空か、読み込めません"],
  [
    /^not complete, valid JSON in UTF-8:(?: parse error at line (\d+), column (\d+))?/,
    ([line, column]) => `JSON として読めません${line ? ` (${line} 行 ${column} 文字目)` : ""}`,
  ],
  [/^a number must be finite, not NaN or Infinity$/, () => "NaN や Infinity は使えません"],
  [/^duplicate key$/, () => "キーが重複しています"],
  [/^not a scene file: it has no (.*)$/, ([key]) => `${key} がないため、シーンとして読めません`],
  [/^version (\S+) (?:does not exist|is newer)/, ([number]) => `バージョン ${number} は読めません`],
  [/^unknown key; did you mean (.*)\?$/, ([key]) => `不明なキーです。${key} ではありませんか`],
  [/^unknown key; it belongs in: (.*?);/, ([owners]) => `このキーは ${owners} の中に書きます`],
  [/^unknown key; .*, of: (.*)$/, ([keys]) => `不明なキーです。使えるキー: ${keys}`],
  [/^this key is required, but is missing$/, () => "必須のキーがありません"],
  [/^needs exactly one of (.*), but has /, ([keys]) => `${keys} のうち 1 つだけを指定してください`],
  [/^does not go with (.*)$/, ([key]) => `${key} と同時には指定できません`],
  [/^needs at least one position$/, () => "位置が 1 つ以上必要です"],
  [/^its axis has zero length: /, () => "始点と終点が同じ点です"],
  [
    /^--maximize \S+ needs target\.health$/,
    () => "倒す確率には、標的の体力 (target.health) が必要です",
  ],
];

/** Undefined unless all of it is known. It may begin with places, as in "scene.json: shot: ". */
export function complaint(english: string): string | undefined {
  const [, places = "", cause = ""] = /^((?:\S+: )*)(.*)$/.exec(english) ?? [];
  const said = matched(causes, cause);
  return said === undefined ? undefined : places + said;
}

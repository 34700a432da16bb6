// Japanese for what the library says only in English. What is not here is shown in English.
import { complaint } from "./ja-errors.ts";
import { lookup } from "./lookup.ts";

const words = lookup({
  shooter: "シューター",
  blaster: "ブラスター",
  dualies: "マニューバー",
  splatling: "スピナー",
  charger: "チャージャー",
  slosher: "スロッシャー",
  brella: "シェルター",
  stringer: "ストリンガー",
  roller: "ローラー",
  brush: "フデ",
  splatana: "ワイパー",
  bomb: "ボム",

  high: "高",
  medium: "中",
  "medium to low": "中〜低",
  "medium ahead; low off-centre": "正面は中、それ以外は低",
  "wave high; blade low": "斬撃は高、刀身は低",
  "blast high; throw medium": "爆風は高、投げは中",

  frames: "フレーム",
  units: "単位",
  lines: "ライン",
  "of 100": "体力 100",
  "of 1000": "体力 1000",
  "px/tick": "px/F",

  "out of range": "射程外",
  "no direct hit": "直撃なし",
  "tolerance not reached": "目標の精度に未達",
  "the burst ends before a splat (--burst-frames)": "倒す前に射撃が終わる",
  "at the pitch cap": "仰角が上限",
  "above the usual pitch cap": "仰角が通常の上限を超過",

  "From the side": "横から",
  "From the side, heights stretched": "横から (高さを拡大)",
  "From the shooter": "射手から",
  "From above": "上から",
  "from the muzzle towards the target": "発射点から標的の方向へ",
  "right, at the target's distance": "右 (標的の距離で)",
  height: "高さ",
  right: "右",
  up: "上",
  floor: "床",
  cover: "遮蔽物",
  target: "標的",
  "target at frame 0": "フレーム 0 の標的",
  hit: "命中",
  miss: "外れ",
  "blast damage": "爆風ダメージ",
  "stopped by cover": "遮蔽物に命中",
  "the aim": "狙い",
  "yaw (degrees)": "左右 (度)",
  "pitch (degrees)": "仰角 (度)",

  frame: "フレーム",
  tracker: "トラッカー",
  "two-sample": "2 点外挿",
  "at rest": "静止",
  constant: "等速",
  arithmetic: "等加速度",
  geometric: "減衰",
  affine: "減衰と加速",
  ambiguous: "未確定",
  "just reset": "推定の開始直後",
  neutral: "垂直",
  forward: "前",
  back: "後ろ",
  running: "ダッシュ",
  "back hop": "バックステップ",
  "forward (px)": "前方 (px)",
  "height (px)": "高さ (px)",
  default: "既定値",
  file: "ファイル",
  option: "設定",
});

const sentences = lookup({
  "flight, spread and damage follow a reading of the game's code":
    "弾道・ブレ・ダメージはゲームのコード解析に従います",
  "a blast is measured to the body's surface, which is fitted; the bullet ends with its burst frame":
    "爆風は体の表面までの距離で判定します (データに合わせた推定)。弾は爆発するフレームで消えます",
  "one centred reticle is assumed": "照準は中央に 1 つと仮定しています",
  "the spread is a community model": "ブレはコミュニティのモデルです",
  "there is no spread, so without aim error a chance is 0 or 1":
    "ブレがないため、エイムの誤差がなければ確率は 0 か 1 です",
  "damage and timing are firm, but reach runs 0.15 to 0.3 lines long":
    "ダメージとタイミングは確かですが、射程は 0.15〜0.3 ライン長めに出ます",
  "the rings' phase and the pellets' spread of speeds are fitted; there is no canopy":
    "散弾の輪の位相と速度のばらつきは推定です。カサは扱いません",
  "no published figure tests the fan of arrows; their delayed blasts count only with --delayed-blasts":
    "矢の広がりを検証できる公表値はありません。着弾後の爆発は含みません",
  "damage by distance is firm, but the fan's layout is assumed; there is no rolling":
    "距離ごとのダメージは確かですが、飛沫の配置は仮定です。塗り進みは扱いません",
  "damage by distance is firm, but the fan's layout is assumed":
    "距離ごとのダメージは確かですが、飛沫の配置は仮定です",
  "the blade's reach is a lower bound, and there is no lunge":
    "刀身の届く距離は下限です。踏み込みは扱いません",
  "a bomb bursts where it first lands, with no roll or bounce, and a fuse finds the target where it was then":
    "ボムは最初の着地点で爆発し、転がりや跳ね返りは扱いません。時限式の爆発では、相手は着地時の位置にいるものとします",
  "centre out of reach": "中心まで届かない",
  "all weapons here are of the chosen version": "ここでは、どのブキも選んだバージョンで計算します",
  "bubbles end where they first land, so each answer is a lower bound.":
    "泡は最初の着地で消えるものとするため、答えは下限です。",
  "the change from short to long range in a burst is not modelled.":
    "連射中の短射程から長射程への切り替えは扱いません。",
  "the game fires a full charge faster; see --mode full-charge.":
    "フルチャージでは連射が速くなります。モード「フルチャージ」を選んでください。",
  "a jump does not choose the attack made in the air; see --mode.":
    "ジャンプしても空中の攻撃には切り替わりません。モードで選んでください。",
  "this is its default mode, and others may differ; see --mode.":
    "既定のモードの値です。ほかのモードでは異なる場合があります。",
  "no start-up from the swim form is known, so the standing one is used.":
    "イカ状態からの発生は不明のため、ヒト状態の値を使います。",

  "A side that jumps is still shot at as if it stood on the floor.":
    "ジャンプ中の側も、撃たれるときは床に立っているものとします。",
  "When a projectile stops braking is a guess, which moves the end of its range; see --brake-rule.":
    "弾の減速が終わる条件は推定です。条件が変わると、射程の端も変わります。",
  "The target does not heal, and every attack of a burst meets the same scene.":
    "相手は回復せず、連射中の状況は変わらないものとします。",
  "Splatlings: the burst is one charge; its number of shots is unverified.":
    "スピナー: 1 回のチャージ分を撃ちます。弾数は未検証です。",
  "Aim error does not turn the speed that a shot takes from its shooter.":
    "エイムの誤差は、弾が自分の移動から受け継ぐ速度の向きを変えないものとします。",
  "Fire stops after --burst-frames.": "射撃は最長 300 フレームで打ち切ります。",
  "A target that never turns is led perfectly, so strafing does not help it; see --skill.":
    "切り返さない相手には完全な偏差撃ちができるため、横移動しても命中率は下がりません。腕前を変えてみてください。",
  "Nozzlenoses: the gap between bursts of three is unverified.":
    "リールガン: 3 連射の間隔は未検証です。",
  "Dualies: timing and damage are unverified.": "マニューバー: タイミングとダメージは未検証です。",
  "Mode held: the gap after the first shot is unverified.":
    "連射モード: 初弾の後の間隔は未検証です。",
  "Frame 0 is when the first attack leaves; trigger_frame adds start-up and charging.":
    "CSV のフレーム 0 は初弾の発射時です。trigger_frame は発生とチャージの時間を含みます。",
  "Odds are for the first weapon. Attacks in the air still land after a splat, which can trade.":
    "確率は 1 つ目のブキから見た値です。倒された後も飛んでいる弾は当たるため、相打ちがあります。",
  "Start-up and charging count (--no-startup, --start charged).":
    "発生とチャージの時間を含みます。",
  "reach is the farthest that one attack deals --damage, with no spread, at the best pitch from -10 degrees to 15, or to --pitch-cap; flight is how far its leading projectile goes.":
    "射程は、ブレのない攻撃を最適な仰角 (−10 度から 15 度まで) で撃ったときにダメージが届く最大の距離です。CSV の flight は先頭の弾の飛距離です。",
  "The pitches follow the target up or down.": "仰角の範囲は、的の高さに合わせて広げます。",
  "splat_frames runs from the first hit to the splat, if each attack deals its most.":
    "「初弾命中からキル」は、毎回最大ダメージが入る場合のフレーム数です。",
  "Each version is compared with the built-in one before it, so a row may hold several patches.":
    "内蔵している直前のバージョンと比べるため、複数の更新がまとまることがあります。",
  "Figures are means over the distances; for time, those where both splat more often than not.":
    "数値は各距離の平均です。時間は、両方とも 5 割を超えて倒せる距離で平均します。",
  "change is the mean absolute change in hit probability plus the relative one in time; gain has the same terms with their signs, and is above 0 for a buff.":
    "CSV の change は、命中率の変化の絶対値と時間の相対変化の平均の和です。gain はその符号つきの値で、強化なら正です。",
  "A distance at which only one version splats counts as a change in time of 1 or more.":
    "片方のバージョンでしか倒せない距離は、時間の変化を 1 以上として数えます。",

  "An arrow in a crosswind, at a deer that may bolt. Metres, at 60 frames a second.":
    "横風の中、逃げるかもしれないシカを矢で狙います。単位はメートル、毎秒 60 フレーム。",
  "A hitscan rifle at a soldier behind a low wall, 45 metres away.":
    "45 メートル先の低い壁の向こうの兵士を、即着弾のライフルで狙います。",
  "Nine pellets that share the player's aim error, at a runner who goes either way.":
    "左右どちらかへ走る相手を、エイムの誤差を共有する 9 発の散弾で狙います。",
  "A shell lobbed over a ridge, whose blast does the damage. Metres, at 10 frames a second.":
    "尾根越しに砲弾を撃ち、爆風でダメージを与えます。単位はメートル、毎秒 10 フレーム。",
});

const patterns: [RegExp, (parts: string[]) => string][] = [
  [
    /^Confidence in the (\w+) model: (.*?)\. Note that (.*)\.$/,
    ([kind = "", level = "", limits = ""]) =>
      `${words(kind)}のモデルの信頼度: ${words(level)}。${sentences(limits)}。`,
  ],
  [/^mode \S+ reaches$/, () => "別のモードなら届く"],
  [
    /^hit chance (\S+) under brake rule (\w)$/,
    ([chance, rule]) => `減速規則 ${rule} では命中率 ${chance}`,
  ],
  [
    /^splats in (\d+) frames with --maximize mean_damage$/,
    ([frames]) => `平均ダメージが最大になる狙いなら ${frames} フレームでキル`,
  ],
  [/^centre out of reach by (.+)$/, ([gap]) => `中心まで ${gap} 届かない`],
  [/^a pitch of (\S+) does better/, ([pitch]) => `仰角 ${pitch} 度のほうが当たる`],
  [/^([xyz]) predicted$/, ([axis]) => `${axis} の予測`],
  [/^(\S+%) interval$/, ([share]) => `${share} 区間`],
  [/^at frame \+ (\d+)$/, ([count]) => `${count} F 先`],
  [
    /^(\S+): (\S+%) of (\d+) moving frames within (\S+), (\d+) ahead$/,
    ([who = "", share, all, within, ahead]) =>
      `${words(who)}: ${ahead} フレーム先を、動いている ${all} フレームの ${share} で誤差 ${within} 以内に予測`,
  ],
  [
    /^(\w+): filtered, for a noise of (\S+)$/,
    ([axis, noise]) => `${axis}: ノイズを ${noise} として平滑化`,
  ],
  [
    /^(\w+): bounces at (\S+), with a restitution of (\S+)$/,
    ([axis, level, share]) => `${axis}: ${level} で跳ね返る (反発係数 ${share})`,
  ],
  [
    /^If the positions were rounded, try --resolution (\S+)$/,
    ([step]) => `位置が丸められているなら、「丸めの単位」に ${step} を試してください`,
  ],
  [
    /^There is no header: read as --columns (\S+)$/,
    ([names]) => `見出しがないため、列を ${names} として読みました`,
  ],
  [
    /^A comment was read as the header: (.*)$/,
    ([names]) => `コメント行を見出しとして読みました: ${names}`,
  ],
  [
    /^A frame is (\S+) in the time column's unit(.*)$/,
    ([length, uneven]) =>
      `1 フレームは時刻の単位で ${length} です${uneven ? "。時刻は不等間隔です" : ""}`,
  ],
  [
    /^Rows were taken as whole frames, which makes a frame (\S+?)\.?$/,
    ([length]) => `各行を整数フレームとみなしたため、1 フレームは ${length} になります`,
  ],
  [
    /^Times in steps of (\S+) leave the frames in doubt/,
    ([step]) =>
      `時刻が ${step} 刻みではフレームを決められず、正確な位置もノイズに見えることがあります。桁を増やすか、frame 列を入れてください`,
  ],
  [
    /^The gap before time (\S+) is too long to count/,
    ([time]) =>
      `時刻 ${time} の前の欠落は長すぎて数えられず、以降のフレーム番号がずれることがあります。桁を増やすか、frame 列を入れてください`,
  ],
  [
    /^(\d+) rows lie between frames, and are not scored(.*)$/,
    ([count, rounds]) =>
      `${count} 行はフレームの間にあるため、採点しません。各行が 1 フレームなら、frame 列を入れてください${rounds?.includes("rounds") ? "。2 点外挿はフレームを整数に丸めます" : ""}`,
  ],
  [
    /^Nothing was scored: /,
    () => "採点できたフレームはありません。動いている連続 10 フレームが必要です",
  ],
  [
    /^Most rows are under a tenth of a frame /,
    () =>
      "ほとんどの行の間隔が 0.1 フレーム未満か 100 フレーム超です。1 フレームの長さは時刻の列と同じ単位ですか",
  ],
  [/^The column (.*) is not read: /, ([name]) => `列 ${name} は、軸と名前の形が違うため読みません`],
  [/^(\d+) rows without a position /, ([count]) => `位置のない ${count} 行を飛ばしました`],
  [
    /^(\d+) rows repeat a frame /,
    ([count]) =>
      `${count} 行は同じフレームのため、前の行を置き換えました。1 ファイルに 1 体だけ入れてください`,
  ],
  [
    /^(\d+) rows go back in time /,
    ([count]) => `${count} 行は時刻が戻るため、巻き戻しとして扱いました。古い順に並べてください`,
  ],
  [
    /^no aim was found at which (.*) is above 0; /,
    ([name]) => `${name} が 0 を超える照準は見つかりませんでした。これが最も近い照準です`,
  ],
  [
    /did not reach the tolerance/,
    () => "許容誤差に達しなかった値があります。実際の誤差は CSV の error 列にあります",
  ],
  [
    /^(\S+%) of the projectiles vanish after frame (\d+) /,
    ([share, frame]) => `弾の ${share} は、まだ当たる可能性があるまま ${frame} フレームで消えます`,
  ],
  [/^(\S+): (.*)$/, ([name, rest = ""]) => `${name}: ${sentences(words(rest))}`],
];

export function library(english: string): string {
  const known = complaint(english) ?? sentences(words(english));
  if (known !== english) return known;
  for (const [pattern, say] of patterns) {
    const match = pattern.exec(english);
    if (match) return say(match.slice(1));
  }
  return english;
}

export const column = lookup({
  weapon: "ブキ",
  mode: "モード",
  class: "種類",
  reach: "射程",
  reach_lines: "射程",
  most_damage: "最大ダメージ",
  startup: "発生",
  cycle: "連射間隔",
  splat_frames: "初弾命中からキル",
  blast_radius: "爆風半径",
  confidence: "信頼度",
  frame: "フレーム",
  time: "時刻",
  law: "運動",
  radius: "半径",
  x_margin: "x の幅",
  y_margin: "y の幅",
  z_margin: "z の幅",
  calibrated: "較正済み",
  jump: "ジャンプ",
  vel_x: "X 速度",
  vel_y: "Y 速度",
  apex_tick: "頂点のフレーム",
  apex_y: "頂点の Y",
  landing_tick: "着地のフレーム",
  distance: "距離",
  key: "項目",
  value: "値",
  source: "出どころ",
});

export const sceneKey = lookup({
  shot: "弾",
  target: "標的",
  cover: "遮蔽物",
  floor: "床の高さ",
  axes: "座標軸",
  muzzle: "発射点",
  speed: "初速",
  pitch: "仰角",
  yaw: "左右角",
  min_pitch: "仰角の下限",
  max_pitch: "仰角の上限",
  radius: "半径",
  floor_radius: "地形に対する半径",
  max_frames: "寿命",
  inherited_velocity: "加わる速度",
  inherited_along_aim: "照準方向に加わる速度",
  flight: "飛び方",
  aim_error: "エイムの誤差",
  yaw_spread: "左右のブレ",
  pitch_spread: "上下のブレ",
  speed_spread: "初速のばらつき",
  axis_spread: "各軸のブレ",
  cones: "拡散",
  growth: "半径の変化",
  damage: "ダメージ",
  falloff: "距離減衰",
  blast: "爆風",
  pellets: "弾数",
  combine: "合算方法",
  damage_cap: "ダメージ上限",
  gravity: "重力",
  acceleration: "加速度",
  retention: "速度の保持率",
  quadratic_drag: "2 乗抵抗",
  wind: "風",
  order: "処理の順序",
  uniform: "一様分布",
  normal: "正規分布",
  triangular: "三角分布",
  power: "べき分布",
  bias: "偏り",
  samples: "実測値",
  angle: "角度",
  fill: "分布",
  pattern: "パターン",
  frames: "フレーム数",
  fuse: "起爆フレーム",
  parts: "部位",
  health: "体力",
  moves: "動き",
  name: "名前",
  multiplier: "倍率",
  weight: "重み",
  velocity: "速度",
  from_frame: "開始フレーム",
  path: "経路",
  sphere: "球",
  capsule: "カプセル",
  cylinder: "円柱",
  box: "直方体",
  center: "中心",
  from: "始点",
  to: "終点",
  size: "大きさ",
  turn: "回転",
});

import { lookup } from "./lookup.ts";
import type { Language } from "./text.ts";

const spaced = (name: string) => name.charAt(0).toUpperCase() + name.slice(1).replaceAll("_", " ");

const columns = lookup({
  reach_lines: "reach",
  startup: "start-up",
  splat_frames: "first hit to splat",
  vel_x: "vel X",
  vel_y: "vel Y",
});

const quantities = lookup({
  probability: "Hit chance",
  any_damage: "Any damage",
  mean_damage: "Mean damage",
  kill_probability: "Kill chance",
});

/** The library's notes that name an option or a column of the command, in the page's terms. */
const library = lookup({
  "Fire stops after --burst-frames.": "Fire is kept up for at most 300 frames.",
  "Frame 0 is when the first attack leaves; trigger_frame adds start-up and charging.":
    "Times include start-up and charging: they are the column trigger_frame of the CSV file.",
  "When a projectile stops braking is a guess, which moves the end of its range; see --brake-rule.":
    "When a projectile stops braking is a guess, which moves the end of its range.",
  "Start-up and charging count (--no-startup, --start charged).": "Start-up and charging count.",
  "A target that never turns is led perfectly, so strafing does not help it; see --skill.":
    "A target that never turns is led perfectly, so strafing does not help it. Try a lower skill.",
  "reach is the farthest that one attack deals --damage, with no spread, at the best pitch from -10 degrees to 15, or to --pitch-cap; flight is how far its leading projectile goes.":
    "Reach is the farthest that one attack deals damage, with no spread, at the best pitch from -10 to 15 degrees.",
  "splat_frames runs from the first hit to the splat, if each attack deals its most.":
    "First hit to splat assumes that each attack deals its most.",
});

export const en = {
  language: "en" as Language,
  tagline: "Will it hit?",
  screen: "Screen",
  screens: { weapons: "Weapons", scene: "Scene", motion: "Motion" },
  darkMode: "Dark mode",
  copyLink: "Copy link",
  copied: "Copied",
  notCopied: "Could not copy",
  settings: "Settings",
  settingsTroubled: "Settings: one needs a look",
  loading: "Loading the library…",
  notLoaded:
    "The library could not be started. It needs a browser from 2024 or later, and to be served over HTTP.",
  working: "Working",
  howSure: "How sure this is",
  footer: (release: string) =>
    `tickarc ${release}. Everything is computed in this browser. Not affiliated with any game's makers.`,
  licences: "Licences",
  remove: (name: string) => `Remove ${name}`,
  download: (kind: string, title: string) => `Download ${kind}: ${title}`,
  moreRows: (shown: number, all: number) => `Show more (${shown} of ${all} rows)`,
  /** The library's own words. */
  library,
  column: (name: string) =>
    /^[xyz](_|$)/.test(name) ? name.replace("_", " ") : spaced(columns(name)),

  link: {
    newer: (version: number) =>
      `This link is of format ${version}, which is newer than this page, so it was not opened. Open it in a later release of the page.`,
    unversioned:
      "This link does not give its format (v=1), so it was not opened. It may have been cut short.",
    keys: (keys: string) =>
      `Part of this link could not be read, and was left out: ${keys}. It may have been cut short, or made from a file too large for a link.`,
    tooLarge: "A file here is too large for a link. Send it along with the link.",
  },

  files: {
    stays: "It is read in this browser, and not uploaded.",
    tooLarge: (name: string, most: number) =>
      `${name} is over ${most} MiB, the most that this page reads.`,
    notUtf8: (name: string) => `${name} is not UTF-8 text. Save it again as UTF-8.`,
    onlyOne: "Give one file at a time.",
    unreadable: "That could not be read. Give files, and not a folder.",
  },

  weapons: {
    title: "Splatoon 3 weapons",
    game: "Splatoon 3",
    view: "View",
    views: { curves: "Range", matchup: "Matchups", sheet: "Sheet", history: "History" },
    add: "Add a weapon…",
    full: (most: number) => `At most ${most} weapons at a time`,
    drop: "Drop or choose a parameter file",
    modeOf: (name: string) => `Mode of ${name}`,
    shooter: "Shooter",
    target: "Target",
    settings: {
      version: "Game version",
      units: "Units",
      distance: "Distance",
      skill: "Skill",
      aim: "Aim",
      "aim-error": "Aim error",
      reaction: "Spread of reactions",
      "lead-delay": "Delay in following it",
      jump: "Into a jump",
      "intensify-action": "Intensify Action",
      start: "Starts from",
      target: "Body",
      strafe: "Movement",
      "speed-up": "Run or Swim Speed Up",
      elevation: "Height above the shooter",
    },
    choice: lookup({
      perfect: "Perfect",
      expert: "Expert",
      average: "Average",
      beginner: "Beginner",
      standing: "Standing",
      swimming: "Swimming",
      charged: "A held charge",
      capsule: "Standing",
      cylinder: "Standing, flat-topped",
      swim: "In swim form",
    }),
    aims: { best: "The best angle", center: "At the centre" },
    gaits: {
      still: "Stands still",
      firing: "Strafes, firing",
      running: "Runs across",
      swimming: "Swims across",
    },
    units: { players: "Lines and HP", game: "Game units" },
    unit: { players: "lines", game: "units" },
    rosters: { chosen: "Chosen", all: "All weapons" },
    grounded: "on the ground",
    frames: (count: number) => (count === 1 ? "1 frame" : `${count} frames`),
    points: (count: number) => `${count} AP`,
    confidence: (level: string) => `Model confidence: ${level}`,

    hitChance: "Hit chance",
    hitHint: "The chance that one attack touches the target, by distance.",
    withBlast: (name: string) => `${name}, with the blast`,
    atDistance: "At one distance",
    damage: "Mean damage",
    damageHint: "Of one attack, with misses and blasts.",
    damageAxis: (health: number) => `Full health is ${health}`,
    timeToSplat: "Time to splat",
    timeHint: "The mean from the trigger, where a splat is likelier than not.",
    framesAxis: "Frames, 60 a second",

    byDistance: "Who wins at which distance",
    byDistanceHint: "Each weapon's mean edge in a one-on-one fight with each of the others.",
    pairs: (distance: string) => `Each against each, at ${distance}`,
    pairsHint: "The edge of the row's weapon over the column's.",
    edge: "Chance to win, less chance to lose",
    sheet: "Reach, damage and timing",
    sheetHint: "Without spread or aim error. Press a heading to sort.",
    historyOf: "History of",
    reach: "Reach",
    reachHint: "The farthest that it deals damage, in each version.",
    mostDamage: "Most damage",
    mostDamageHint: "Of one attack, in each version.",
    versionsHint: "In the first version, and in each that changed how it does.",
    versionsTimeHint: "The mean from the first attack, so without start-up or charging.",
    changes: "What changed",
    changesHint:
      "The values that the model reads, and their effect on hit chance and time to splat with these settings.",
    unchanged: (from: string, to: string) =>
      `Nothing that the model reads changed from ${from} to ${to}.`,
    verdicts: { better: "Stronger", worse: "Weaker", level: "No net effect here" },
    needsOne: "Add a weapon to begin.",
    needsTwo: "Add a second weapon, or choose all weapons.",
    needsBuiltIn: "Add a built-in weapon. A file has no history.",
    basis:
      "These are a model's answers, and were not measured on a console. The weapons' values come from the game's files; flight and spread follow a third party's reading of the game's code, and community models. Skills and dodging are assumptions. The calculation aims for 0.2 points of a chance, or 1 point in matchups, which is less than the model's own doubt.",
  },

  scene: {
    example: "Example",
    examples: { bow: "Bow", rifle: "Rifle", shotgun: "Shotgun", mortar: "Mortar" },
    aim: "Aim",
    aims: { given: "As in the scene", best: "The best" },
    goal: "Aim and map for",
    edit: "Scene",
    editors: { form: "Form", json: "JSON" },
    json: "The scene as JSON",
    drop: "Drop or choose a scene file",
    save: "Save the scene file",
    kind: "Kind",
    addKey: "Add a setting…",
    addItem: "Add one",
    onlyAsJson: "Edit this as JSON",
    notJson: "The form needs valid JSON. Mend it under JSON, or start from an example.",
    key: spaced,
    quantity: (name: string) => quantities(name).replace(/^part:/, "A hit on "),
    odds: "The odds of one attack",
    byPart: "What one projectile hits first",
    aimedAt: (pitch: string, yaw: string) => `Aimed at a pitch of ${pitch}° and a yaw of ${yaw}°.`,
    map: "Where to aim",
    mapHint: "The dot is the present aim. Press a cell to aim there.",
    basis:
      "The answers are for the scene as it is written: they are as true of a game as its numbers are, and the examples' are made up. ± is the calculation's estimate of its own error. The map aims for 2 points. The views show 300 sampled projectiles, and the target once for each of its likeliest moves.",
  },

  motion: {
    views: { trace: "Predict a trace", character: "MUGEN character" },
    dropTrace: "Drop or choose a CSV file",
    traceHint: "It needs the columns frame or time, x, and perhaps y and z.",
    sampleTrace: "Sample: a simulated bouncing ball, seen with jitter.",
    prediction: "Prediction",
    settings: {
      horizon: "How far ahead",
      interval: "Interval",
      noise: "Noise",
      resolution: "Rounded to",
      tolerance: "Right if within",
      "plot-from": "Plot from frame",
      localcoord: "localcoord of a .cns",
      ticks: "Ticks ahead",
      id: "Helper's ID",
    },
    none: "None",
    automatic: "automatic",
    predicted: (axis: string) => `Position ${axis}`,
    predictedHint:
      "Each dot was predicted from earlier frames alone. At most 300 frames are drawn.",
    scores: "How often it was right",
    scoresHint: (frames: number, tolerance: number, horizon: number) =>
      `Of ${frames} moving frames, within ${tolerance}, ${horizon} ahead. Two-sample is a baseline that extends the last two steps.`,
    predictions: "Predictions",
    traceBasis:
      "The tracker is not told the game's physics, and cannot foresee a player's input. Its hit rate is measured on this trace. An interval is sized from its earlier misses, and is a guess in rows that are not yet calibrated.",
    dropCharacter: "Drop or choose a character's files",
    characterHint: "Its .cns file of constants, alone or with its .def file.",
    sampleCharacter: "Sample: a made-up fighter.",
    jumps: "Jumps",
    jumpsHint: "A dot for each tick. In the table up is negative, as in the engine.",
    constants: "Constants",
    constantsHint: "As the engine reads them.",
    helper: "A helper that predicts the gap",
    helperHint: "Paste it at the end of a state file. Its comments say how to read it.",
    copyHelper: "Copy the helper",
    characterBasis:
      "The rules follow Ikemen GO's source and Elecbyte's documentation, and are checked against recordings of Ikemen GO. MUGEN itself was not run. The jumps are those of the common states, so a character's own states may differ.",
  },
};

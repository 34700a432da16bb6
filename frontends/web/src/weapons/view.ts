// What the four views of the weapons share.
import { useMemo } from "preact/hooks";
import { useEngine } from "../engine/engine.ts";
import { records, textIn } from "../engine/table.ts";
import type { Answer, Table } from "../engine/types.ts";
import type { ScreenProps, ScreenState } from "../link/keys.ts";
import { fixed } from "../results/numbers.ts";
import { lookup } from "../text/lookup.ts";
import { type Language, type Text, useText } from "../text/text.ts";
import type { Armoury, Chosen } from "./roster.ts";

export interface ViewProps extends ScreenProps<"weapons"> {
  armoury: Armoury;
}

/** The library's health, which players know as 100. */
const fullHealth = 1000;

/** The game's own units, or those that players use: the test range's lines, and hit points. */
export function useUnits(units: ScreenState<"weapons">["units"]) {
  const { weapons: text } = useText();
  const { unitsPerLine } = useEngine().catalogue;
  return useMemo(() => {
    const [factor, damageFactor] = units === "game" ? [1, 1] : [1 / unitsPerLine, 100 / fullHealth];
    const name = text.unit[units];
    return {
      factor,
      damageFactor,
      damageAxis: text.damageAxis(fullHealth * damageFactor),
      axis: (quantity: string) => `${quantity} (${name})`,
      length: (inGameUnits: number) => `${Number((inGameUnits * factor).toFixed(2))} ${name}`,
      damage: (inGameUnits: number | null) =>
        fixed(inGameUnits && inGameUnits * damageFactor, units === "game" ? 0 : 1),
    };
  }, [units, unitsPerLine, text]);
}

function inLanguage(words: string, { japanese }: Pick<Answer, "japanese">, language: Language) {
  return language === "ja" ? lookup(japanese)(words) : words;
}

/** With `wholeRoster`, the answers are of the built-in weapons alone. */
export function useNames(armoury: Armoury, wholeRoster = false) {
  const { language } = useText();
  return useMemo(() => {
    const mode = (name: string) => inLanguage(name, armoury, language);
    const label = (weapon: Chosen) =>
      weapon.names[language] + (weapon.mode && ` (${mode(weapon.mode)})`);
    // The library calls a file by the weapon that it describes, unless that is there too.
    const alone = (file: Chosen) =>
      !wholeRoster && armoury.chosen.every((each) => each === file || each.name !== file.name);
    const known = new Map([
      ...armoury.roster.map(({ name, names }) => [name, names[language]] as const),
      ...armoury.chosen.flatMap((each) =>
        each.mode ? [[each.argument, label(each)] as const] : [],
      ),
      ...armoury.chosen
        .filter((each) => each.isFile && alone(each))
        .map((file) => [file.name, label(file)] as const),
    ]);
    // A plot of the library's writes a mode in brackets.
    const translate = (name: string) => {
      const [, base = name, inBrackets] = /^(.*) \((.*)\)$/.exec(name) ?? [];
      return (
        known.get(name) ??
        (inBrackets && known.has(base) ? `${known.get(base)} (${mode(inBrackets)})` : name)
      );
    };
    return { label, mode, translate };
  }, [armoury, wholeRoster, language]);
}

/** The kinds of remark in a table that cast doubt on a figure, without their amounts. */
export function doubtsIn(table: Table | undefined, kinds = /tolerance not reached/): string[] {
  const remarks = table ? records(table).flatMap((row) => textIn(row, "remark").split("; ")) : [];
  return remarks.filter((each) => kinds.test(each)).map((each) => each.replace(/ by \S+$/, ""));
}

/** The library's own account of what an answer assumes. */
export function captionOf(answer: Answer | undefined, text: Text): string {
  const [row] = answer ? records({ ...answer, rows: answer.rows.slice(-1) }) : [];
  if (!answer || !row) return "";
  const scene = inLanguage(textIn(row, "scene"), answer, text.language);
  return `tickarc: ${text.weapons.game} ${textIn(row, "version")}, ${scene}`;
}

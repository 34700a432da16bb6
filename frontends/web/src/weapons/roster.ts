import { useCallback } from "preact/hooks";
import { InputError } from "../engine/pool.ts";
import { records, textIn } from "../engine/table.ts";
import type { Answer, NamedFile } from "../engine/types.ts";
import { type Ask, useSettled, useWork } from "../engine/work.ts";
import type { ScreenState } from "../link/keys.ts";
import type { Language } from "../text/text.ts";

export interface Weapon {
  /** As the library's tables call it. */
  name: string;
  names: Record<Language, string>;
  kind: string;
  confidence: string;
  modes: string[];
}

/** An entry of the user's list. */
export interface Pick {
  /** NAME[:MODE], or a file's name. */
  argument: string;
  file?: NamedFile;
  weapon?: Weapon;
  /** Why there is no weapon. */
  error?: string;
}

/** An entry that can be fired. */
export interface Chosen extends Weapon {
  argument: string;
  /** Empty for the first. */
  mode: string;
  colour: number;
  isFile: boolean;
}

export interface Armoury {
  version: string;
  roster: Weapon[];
  /** Of the roster's modes. */
  japanese: Answer["japanese"];
  picks: Pick[];
  chosen: Chosen[];
  /** All go with every request, since one may be another's parent. */
  files: NamedFile[];
}

/** By game version. They are kept, so that a weapon can be removed while every worker is busy. */
const lists = new Map<string, Answer>();

function rosterOf(listed: Answer): Weapon[] {
  return records(listed).map((row) => ({
    name: textIn(row, "name"),
    names: { en: textIn(row, "english"), ja: textIn(row, "japanese") },
    kind: textIn(row, "class"),
    confidence: textIn(row, "confidence"),
    modes: textIn(row, "modes").split(" "),
  }));
}

/** The library finds a weapon by any of its names, reads a file, and says what is wrong with either. */
async function identify(
  ask: Ask,
  pick: Pick,
  { version, roster, files }: Omit<Armoury, "picks" | "chosen">,
): Promise<Pick> {
  const { argument, file } = pick;
  const listed = roster.find(({ name }) => name === argument);
  if (listed && !file) return { argument, weapon: listed };
  if (!file && argument.includes("@"))
    return { argument, error: `${argument}: all weapons here are of the chosen version` };
  try {
    const options = { weapon: argument, "game-version": version };
    const [row] = records(await ask({ subcommand: "sheet", options, files }));
    const name = textIn(row, "weapon");
    const read = {
      name,
      names: { en: argument, ja: argument },
      kind: textIn(row, "class"),
      confidence: textIn(row, "confidence"),
      modes: [],
    };
    return {
      ...pick,
      weapon: (file ? undefined : roster.find((each) => each.name === name)) ?? read,
    };
  } catch (error) {
    if (error instanceof InputError) return { ...pick, error: error.message };
    throw error;
  }
}

export function modeOf({ argument, file }: Pick): string {
  return file ? "" : (argument.split(":")[1] ?? "");
}

export function useArmoury(state: ScreenState<"weapons">) {
  const { "game-version": version, file: files } = state;
  const names = useSettled(state.weapon);
  return useWork(
    useCallback(
      async (ask: Ask): Promise<Armoury> => {
        const listed =
          lists.get(version) ??
          (await ask({ subcommand: "weapons", options: { "game-version": version } }));
        lists.set(version, listed);
        const known = { version, files, roster: rosterOf(listed), japanese: listed.japanese };
        const entries = [
          ...names.map((argument) => ({ argument })),
          ...files.map((file) => ({ argument: file.name, file })),
        ];
        const picks = await Promise.all(entries.map((entry) => identify(ask, entry, known)));
        const chosen = picks.flatMap((pick, colour) =>
          pick.weapon
            ? {
                ...pick.weapon,
                argument: pick.argument,
                mode: modeOf(pick),
                colour,
                isFile: pick.file !== undefined,
              }
            : [],
        );
        return { ...known, picks, chosen };
      },
      [version, names, files],
    ),
  );
}

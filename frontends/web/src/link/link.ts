import type { Field } from "./fields.ts";
import { linkVersion, pageKeys, screenKeys, type State } from "./keys.ts";

type Keys = Record<string, Field<unknown>>;

export type Fault =
  { kind: "newer"; version: number } | { kind: "unversioned" } | { kind: "keys"; keys: string[] };

export interface Opened {
  state: State;
  fault?: Fault;
}

function readKeys(keys: Keys, given: URLSearchParams, unread: Set<string>) {
  const read = ([key, field]: [string, Field<unknown>]) => {
    try {
      const value = given.has(key) ? field.read(given.getAll(key)) : field.absent;
      unread.delete(key);
      return [key, value] as const;
    } catch {
      return [key, field.salvage?.(given.getAll(key)) ?? field.absent] as const;
    }
  };
  return Object.fromEntries(Object.entries(keys).map(read));
}

/** `base`, with the screen that the link describes in place of its own. */
export function readLink(hash: string, base: State): Opened {
  const given = new URLSearchParams(hash.replace(/^#/, ""));
  if (given.size === 0) return { state: base };
  const version = Number(given.get("v"));
  if (Number.isInteger(version) && version > linkVersion)
    return { state: base, fault: { kind: "newer", version } };
  if (version !== linkVersion) return { state: base, fault: { kind: "unversioned" } };

  given.delete("v");
  const unread = new Set(given.keys());
  const page = readKeys(pageKeys, given, unread) as State["page"];
  const state = { ...base, page, [page.screen]: readKeys(screenKeys[page.screen], given, unread) };
  return unread.size > 0 ? { state, fault: { kind: "keys", keys: [...unread] } } : { state };
}

/** Of the screen that is shown, and no other. */
export function writeLink(state: State): string {
  const written = new URLSearchParams({ v: String(linkVersion) });
  const add = (keys: Keys, values: Record<string, unknown>) => {
    for (const [key, field] of Object.entries(keys)) {
      for (const each of field.write(values[key])) written.append(key, each);
    }
  };
  add(pageKeys, state.page);
  add(screenKeys[state.page.screen], state[state.page.screen]);
  return `#${written.toString()}`;
}

export function fitsInLink(state: State): boolean {
  const keys: Keys = screenKeys[state.page.screen];
  const values: Record<string, unknown> = state[state.page.screen];
  return Object.entries(keys).every(([key, field]) => field.fits?.(values[key]) ?? true);
}

/** What a link with no keys means. */
export function blankState(): State {
  const absent = (keys: Keys) => readKeys(keys, new URLSearchParams(), new Set());
  const screens = Object.entries(screenKeys).map(([name, keys]) => [name, absent(keys)] as const);
  return { page: absent(pageKeys), ...Object.fromEntries(screens) } as State;
}

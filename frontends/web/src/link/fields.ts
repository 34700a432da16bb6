import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import type { NamedFile } from "../engine/types.ts";

/** One key of a link. A key may be repeated, so it has a list of texts. */
export interface Field<T> {
  /** What a link without the key means. */
  absent: T;
  /** Throws for texts that it cannot take. */
  read(texts: string[]): T;
  /** What is left of texts that `read` cannot take; without it, `absent`. */
  salvage?(texts: string[]): T;
  write(value: T): string[];
  /** False for a value that is too large to be written whole. */
  fits?(value: T): boolean;
}

export interface Limits {
  min: number;
  max: number;
  step: number;
}

/** In characters. Every current browser takes an address many times as long. */
const longestPacked = 50_000;
/** In bytes. A larger file would not fit, and trying would hold up the page. */
const largestToPack = 500_000;

function check(holds: boolean): asserts holds {
  if (!holds) throw new RangeError("not a value of this key");
}

function single<T>(
  absent: T,
  read: (text: string) => T,
  write: (value: T) => string = String,
): Field<T> {
  return {
    absent,
    read(texts) {
      check(texts.length === 1);
      return read(texts.join());
    },
    write: (value) => (value === absent ? [] : [write(value)]),
  };
}

/** A word or number that the library checks. */
export const text = (absent: string) => single(absent, String);

export function choice<const T extends string>(absent: T, ...others: T[]): Field<T> {
  return single(absent, (given) => {
    const found = [absent, ...others].find((word) => word === given);
    check(found !== undefined);
    return found;
  });
}

export function slider(
  absent: number,
  min: number,
  max: number,
  step: number,
): Field<number> & Limits {
  const read = (given: string) => {
    const value = Number(given);
    check(
      given.trim() !== "" &&
        value >= min &&
        value <= max &&
        (step !== 1 || Number.isInteger(value)),
    );
    return value;
  };
  return { ...single(absent, read), min, max, step };
}

export function list(most: number): Field<string[]> {
  return {
    absent: [],
    read(texts) {
      check(texts.length <= most);
      return [...new Set(texts)];
    },
    write: (items) => items,
  };
}

function pack(bytes: Uint8Array): string {
  if (bytes.length > largestToPack) return "";
  const base64 = btoa(strFromU8(deflateSync(bytes), true));
  return base64.length > longestPacked
    ? ""
    : base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

function unpack(packed: string): Uint8Array {
  check(packed.length > 0 && packed.length <= longestPacked);
  const deflated = strToU8(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), true);
  const bytes = inflateSync(deflated, { out: new Uint8Array(largestToPack + 1) }).slice();
  check(bytes.length <= largestToPack);
  return bytes;
}

/** Text of any length. One that does not fit is written empty, which no reader takes. */
export const document: Field<string | undefined> = {
  ...single<string | undefined>(
    undefined,
    (packed) => strFromU8(unpack(packed)),
    (content = "") => pack(strToU8(content)),
  ),
  fits: (content = "") => pack(strToU8(content)) !== "",
};

const packedFiles = new WeakMap<NamedFile, string>();

function packFile(file: NamedFile): string {
  const packed = packedFiles.get(file) ?? pack(file.bytes);
  packedFiles.set(file, packed);
  return packed;
}

/** Each as CONTENT.NAME. A file that does not fit has no content, and is not read. */
export const files: Field<NamedFile[]> = {
  absent: [],
  read: (texts) =>
    texts.map((each) => {
      const dot = each.indexOf(".");
      check(dot >= 0);
      return { name: each.slice(dot + 1), bytes: unpack(each.slice(0, dot)) };
    }),
  salvage: (texts) =>
    texts.flatMap((each) => {
      try {
        return files.read([each]);
      } catch {
        return [];
      }
    }),
  write: (all) => all.map((file) => `${packFile(file)}.${file.name}`),
  fits: (all) => all.every((file) => packFile(file) !== ""),
};

// A scene is kept as its text, so that comments and layout outlive a change by the form.
import {
  applyEdits,
  createScanner,
  findNodeAtLocation,
  type JSONPath,
  modify,
  type Node,
  parse,
  type ParseError,
  parseTree,
} from "jsonc-parser";

export type Json = number | string | boolean | null | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json | undefined;
}

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Undefined unless it is an object in JSON. The library says what else is wrong. */
export function parsed(text: string): JsonObject | undefined {
  const errors: ParseError[] = [];
  try {
    const value = parse(text, errors) as Json;
    return errors.length === 0 && isObject(value) ? value : undefined;
  } catch {
    return undefined; // Nested too deep for the stack.
  }
}

/** The place of the comma that follows a member or an item, if one does. */
function commaAfter(text: string, node: Node | undefined): number | undefined {
  if (!node) return undefined;
  const scanner = createScanner(text, true);
  scanner.setPosition(node.offset + node.length);
  scanner.scan();
  return text[scanner.getTokenOffset()] === "," ? scanner.getTokenOffset() : undefined;
}

/** Takes out no comment but one at the end of its own line; `modify` takes its neighbour's. */
function without(text: string, path: JSONPath): string {
  const root = parseTree(text);
  const value = root && findNodeAtLocation(root, path);
  if (!value) return text;
  const node = value.parent?.type === "property" ? value.parent : value;
  const comma = commaAfter(text, node) ?? commaAfter(text, node.parent?.children?.at(-2)) ?? -1;
  const part = (from: number, to = text.length) =>
    comma >= from && comma < to
      ? text.slice(from, comma) + text.slice(comma + 1, to)
      : text.slice(from, to);
  const [before, after] = [part(0, node.offset), part(node.offset + node.length)];
  const indent = /\n([ \t]*)$/.exec(before)?.[1];
  const restOfLine = /^[ \t]*(\/\/.*)?\r?\n/.exec(after)?.[0];
  return indent === undefined || restOfLine === undefined
    ? before + after.replace(/^ +/, "")
    : before.slice(0, before.length - indent.length) + after.slice(restOfLine.length);
}

/** Undefined removes the key or the item. */
export function edited(text: string, path: JSONPath, value: Json | undefined): string {
  if (value === undefined) return without(text, path);
  const formattingOptions =
    typeof value === "object" ? { insertSpaces: true, tabSize: 2 } : undefined;
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

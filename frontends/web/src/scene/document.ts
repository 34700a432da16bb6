// A scene is kept as its text, so that comments and layout outlive a change by the form.
import { applyEdits, type JSONPath, modify, parse, type ParseError } from "jsonc-parser";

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

/** Undefined removes the key or the item. */
export function edited(text: string, path: JSONPath, value: Json | undefined): string {
  const formattingOptions =
    typeof value === "object" ? { insertSpaces: true, tabSize: 2 } : undefined;
  return applyEdits(text, modify(text, path, value, { formattingOptions }));
}

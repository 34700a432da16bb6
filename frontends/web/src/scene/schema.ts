// The form is made from the scene file's schema, so it has every key that the format has.
import file from "../../../../schema/scene-1.schema.json";
import type { Json, JsonObject } from "./document.ts";

export interface Schema {
  $ref?: string;
  type?: string | string[];
  description?: string;
  default?: Json;
  enum?: string[];
  minimum?: number;
  exclusiveMinimum?: number;
  properties?: Record<string, Schema>;
  required?: string[];
  /** Exactly one of these keys is given. */
  oneOf?: { required: string[] }[];
  dependentRequired?: Record<string, string[]>;
  items?: Schema;
  minItems?: number;
  maxItems?: number;
}

export const sceneSchema = file as Schema;
const definitions = file.$defs as Record<string, Schema>;

export function resolved(schema: Schema): Schema {
  return schema.$ref ? { ...definitions[schema.$ref.replace("#/$defs/", "")], ...schema } : schema;
}

export function kindsOf(schema: Schema): string[] {
  return schema.oneOf?.flatMap(({ required }) => required) ?? [];
}

/** A short list of numbers, such as a vector. */
export function isTuple({ minItems, maxItems }: Schema): boolean {
  return minItems !== undefined && minItems === maxItems;
}

function shapeAt(kind: string, center: number[]): JsonObject | undefined {
  const [x = 0, y = 0, z = 0] = center;
  const ends = { from: [x, y, z], to: [x, y, Math.round(z + 1)], radius: 0.3 };
  const shapes: Partial<Record<string, JsonObject>> = {
    sphere: { center, radius: 0.3 },
    box: { center, size: [1, 1, 1] },
    capsule: ends,
    cylinder: ends,
  };
  return shapes[kind];
}

/** A value to begin with, which the library takes. A shape is put at `place`. */
export function starter(unresolved: Schema, key: string, place: number[]): Json {
  const schema = resolved(unresolved);
  const { properties, items } = schema;
  if (schema.default !== undefined) return schema.default;
  if (items) return Array.from({ length: schema.minItems ?? 1 }, () => starter(items, "", place));
  if (schema.type === "string") return "";
  if (!properties)
    return schema.exclusiveMinimum === undefined ? Math.max(schema.minimum ?? 0, 0) : 1;
  const keys = [...(schema.required ?? []), ...kindsOf(schema).slice(0, 1)];
  return (
    shapeAt(key, place) ??
    Object.fromEntries(keys.map((each) => [each, starter(properties[each] ?? {}, each, place)]))
  );
}

/** Where the first shape within this is. */
export function placeOf(value: Json | undefined): number[] | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const own = Array.isArray(value) ? undefined : (value.center ?? value.from);
  if (Array.isArray(own)) return own.map(Number);
  for (const inner of Object.values(value)) {
    const place = placeOf(inner);
    if (place) return place;
  }
  return undefined;
}

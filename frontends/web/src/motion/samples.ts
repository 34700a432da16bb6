// A link without a file of its own shows these, so they do not change.
import ball from "../../samples/ball.csv?raw";
import fighter from "../../samples/fighter.cns?raw";
import type { NamedFile } from "../engine/types.ts";

const file = (name: string, text: string): NamedFile[] => [
  { name, bytes: new TextEncoder().encode(text) },
];

export const sampleTrace = file("ball.csv", ball);
export const sampleCharacter = file("fighter.cns", fighter);

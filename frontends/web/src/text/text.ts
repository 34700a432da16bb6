import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { en } from "./en.ts";

export type Language = "en" | "ja";
export type Text = typeof en;

export const TextContext = createContext(en);

export function useText(): Text {
  return useContext(TextContext);
}

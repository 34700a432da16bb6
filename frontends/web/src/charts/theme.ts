import { createContext } from "preact";

/** Charts take their colours from here and not from CSS, so that a saved one keeps them. */
export interface Theme {
  name: "light" | "dark";
  paper: string;
  ink: string;
  /** Blue, red, green, pink, orange, sky and grey, as the library's plots count on; then violet. */
  series: string[];
  /** From behind, through level, to ahead. */
  diverging: string[];
}

// After Okabe and Ito's colours, which most people with a colour deficiency can tell apart.
export const light: Theme = {
  name: "light",
  paper: "#ffffff",
  ink: "#34324a",
  series: ["#1668c7", "#dc5514", "#00946b", "#cc5fa3", "#c98a00", "#3aa7e0", "#6b6a7c", "#7048e8"],
  diverging: ["#c2410c", "#f4b183", "#f3f2f7", "#8dbbee", "#1355a8"],
};

export const dark: Theme = {
  name: "dark",
  paper: "#1c1b29",
  ink: "#d4d2e6",
  series: ["#5fa3ff", "#ff8a4c", "#2fd0a0", "#f28ccb", "#f2c230", "#8fdcff", "#a3a1b8", "#b197fc"],
  diverging: ["#ff9a5c", "#96492a", "#2b2a3c", "#2b5c9e", "#79b8ff"],
};

export const ThemeContext = createContext(light);

export function seriesColour(theme: Theme, index: number): string {
  return theme.series[index % theme.series.length] ?? theme.ink;
}

import { useEffect, useState } from "preact/hooks";
import type { State } from "./keys.ts";
import { type Opened, readLink, writeLink } from "./link.ts";

/** In milliseconds. Safari refuses over 100 changes of the address in 10 seconds. */
const pause = 150;

export type Change = <Part extends keyof State>(part: Part, changes: Partial<State[Part]>) => void;

/** Before a change that replaces what is shown, so that the browser's Back undoes it. */
export function keepInHistory() {
  history.pushState(null, "", location.href);
}

/** The page's state, kept in its address. A bad link stays there until the user changes something. */
export function useAddress(firstVisit: () => State): [Opened, Change] {
  const [opened, setOpened] = useState(() => readLink(location.hash, firstVisit()));

  useEffect(() => {
    const open = () => setOpened(({ state }) => readLink(location.hash, state));
    addEventListener("hashchange", open);
    return () => removeEventListener("hashchange", open);
  }, []);

  useEffect(() => {
    if (opened.fault) return;
    const shown = location.hash;
    const timer = setTimeout(() => {
      if (location.hash === shown) history.replaceState(null, "", writeLink(opened.state));
    }, pause);
    return () => clearTimeout(timer);
  }, [opened]);

  const change: Change = (part, changes) => {
    setOpened(({ state }) => ({ state: { ...state, [part]: { ...state[part], ...changes } } }));
  };
  return [opened, change];
}

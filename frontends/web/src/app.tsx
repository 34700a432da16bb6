import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { dark, light, ThemeContext } from "./charts/theme.ts";
import { EngineContext, useLoaded } from "./engine/engine.ts";
import { type Change, useAddress } from "./link/address.ts";
import type { State } from "./link/keys.ts";
import { blankState, type Fault, fitsInLink } from "./link/link.ts";
import { Masthead } from "./masthead.tsx";
import { MotionScreen } from "./motion/screen.tsx";
import { examples } from "./scene/examples.ts";
import { SceneScreen } from "./scene/screen.tsx";
import { en } from "./text/en.ts";
import { ja } from "./text/ja.ts";
import { type Text, TextContext } from "./text/text.ts";
import { WeaponsScreen } from "./weapons/screen.tsx";

/** Unlike what a link leaves out, this may change from release to release. */
function firstVisit(): State {
  const state = blankState();
  state.weapons.weapon = ["splattershot", "splattershot-pro", "jet-squelcher", "heavy-splatling"];
  state.scene.scene = examples.bow;
  return state;
}

/** The system's, until the user says otherwise. */
function useDarkness() {
  const [system] = useState(() => matchMedia("(prefers-color-scheme: dark)"));
  const [isDark, setDark] = useState(system.matches);
  useEffect(() => {
    const follow = () => setDark(system.matches);
    system.addEventListener("change", follow);
    return () => system.removeEventListener("change", follow);
  }, [system]);
  return [isDark, setDark] as const;
}

function describe(fault: Fault, { link }: Text): string {
  if (fault.kind === "newer") return link.newer(fault.version);
  return fault.kind === "keys" ? link.keys(fault.keys.join(", ")) : link.unversioned;
}

function Screen({ state, change }: { state: State; change: Change }) {
  switch (state.page.screen) {
    case "weapons":
      return (
        <WeaponsScreen state={state.weapons} change={(changes) => change("weapons", changes)} />
      );
    case "scene":
      return <SceneScreen state={state.scene} change={(changes) => change("scene", changes)} />;
    case "motion":
      return <MotionScreen state={state.motion} change={(changes) => change("motion", changes)} />;
  }
}

export function App() {
  const [{ state, fault }, change] = useAddress(firstVisit);
  const [isDark, setDark] = useDarkness();
  const engine = useLoaded(state.page.screen === "motion" ? "motion" : "shots");
  const language = state.page.lang === "auto" ? navigator.language : state.page.lang;
  const text = /^ja\b/.test(language) ? ja : en;
  const theme = isDark ? dark : light;

  useLayoutEffect(() => {
    document.documentElement.lang = text.language;
    document.documentElement.dataset.theme = theme.name;
    document.title = `tickarc: ${text.screens[state.page.screen]}`;
  }, [text, theme, state.page.screen]);

  return (
    <TextContext value={text}>
      <ThemeContext value={theme}>
        <Masthead state={state} change={change} isDark={isDark} onDark={setDark} />
        {fault && (
          <p class="problem banner" role="alert">
            {describe(fault, text)}
          </p>
        )}
        {!fitsInLink(state) && (
          <p class="warning banner" role="status">
            {text.link.tooLarge}
          </p>
        )}
        {engine === undefined && (
          <p class="empty" role="status" aria-busy="true">
            {text.loading}
          </p>
        )}
        {engine instanceof Error && (
          <p class="problem banner" role="alert">
            {text.notLoaded} {engine.message}
          </p>
        )}
        {engine && !(engine instanceof Error) && (
          <EngineContext value={engine}>
            <Screen state={state} change={change} />
            <footer>
              {text.footer(engine.catalogue.release)} <a href="licenses.txt">{text.licences}</a>
            </footer>
          </EngineContext>
        )}
      </ThemeContext>
    </TextContext>
  );
}

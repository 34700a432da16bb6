import { useLayoutEffect, useRef } from "preact/hooks";
import { labelled, Switch } from "../controls/inputs.tsx";
import type { ScreenProps } from "../link/keys.ts";
import { useText } from "../text/text.ts";
import { Character } from "./character.tsx";
import { Trace } from "./trace.tsx";

export function MotionScreen(props: ScreenProps<"motion">) {
  const text = useText();
  const { view } = props.state;
  // Each view has its own copy of the tabs, so the focus must be handed over.
  const switched = useRef(false);
  useLayoutEffect(() => {
    if (switched.current) document.querySelector<HTMLElement>(".tabs :checked")?.focus();
    switched.current = false;
  }, [view]);
  const View = view === "trace" ? Trace : Character;
  const tabs = (
    <Switch
      look="tabs"
      label={text.weapons.view}
      value={view}
      choices={labelled(text.motion.views)}
      onChange={(next) => {
        switched.current = true;
        props.change({ view: next });
      }}
    />
  );
  return <View {...props} heading={tabs} />;
}

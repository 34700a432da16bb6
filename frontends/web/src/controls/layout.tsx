import type { ComponentChildren } from "preact";
import { useId, useState } from "preact/hooks";
import { useText } from "../text/text.ts";

interface Props {
  settings: ComponentChildren;
  /** Above the results. */
  heading?: ComponentChildren;
  /** The settings hold a message, which a closed drawer would hide. */
  troubled?: boolean;
  /** What the results are to be of is still being found. */
  busy?: boolean;
  children: ComponentChildren;
}

/** Settings beside results. On a phone they are a drawer, low enough to watch a chart over. */
export function Layout({ settings, heading, troubled, busy, children }: Props) {
  const text = useText();
  const id = useId();
  const [open, setOpen] = useState(false);
  return (
    <main class={open ? "open" : undefined}>
      <section class="drawer" aria-label={text.settings}>
        <button
          class={troubled ? "handle troubled" : "handle"}
          aria-expanded={open}
          aria-controls={id}
          onClick={() => setOpen(!open)}
        >
          {troubled ? text.settingsTroubled : text.settings}
        </button>
        <div id={id} class="settings">
          {settings}
        </div>
      </section>
      <div class="results" aria-busy={busy}>
        {heading && <div class="wide heading">{heading}</div>}
        {children}
      </div>
    </main>
  );
}

export function Group({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <fieldset class="group">
      <legend>{title}</legend>
      {children}
    </fieldset>
  );
}

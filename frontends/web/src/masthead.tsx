import icon from "../icon.svg";
import { CopyButton } from "./controls/copy.tsx";
import { labelled, Switch } from "./controls/inputs.tsx";
import { type Change, keepInHistory } from "./link/address.ts";
import type { State } from "./link/keys.ts";
import { writeLink } from "./link/link.ts";
import { useText } from "./text/text.ts";

interface Props {
  state: State;
  change: Change;
  isDark: boolean;
  onDark: (isDark: boolean) => void;
}

export function Masthead({ state, change, isDark, onDark }: Props) {
  const text = useText();
  const [other, otherName] =
    text.language === "en" ? (["ja", "日本語"] as const) : (["en", "English"] as const);
  return (
    <header class="masthead">
      <h1>
        <img src={icon} alt="" width={30} height={30} />
        tickarc
      </h1>
      <p>{text.tagline}</p>
      <nav>
        <Switch
          label={text.screen}
          value={state.page.screen}
          choices={labelled(text.screens)}
          onChange={(screen) => {
            keepInHistory();
            change("page", { screen });
          }}
        />
      </nav>
      <div class="tools">
        <button class="plain" lang={other} onClick={() => change("page", { lang: other })}>
          {otherName}
        </button>
        <button
          class="plain theme"
          aria-label={text.darkMode}
          aria-pressed={isDark}
          onClick={() => onDark(!isDark)}
        />
        <CopyButton
          label={text.copyLink}
          content={() => new URL(writeLink(state), location.href).href}
        />
      </div>
    </header>
  );
}

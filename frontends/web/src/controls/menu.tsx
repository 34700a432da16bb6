import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";

interface Props {
  label: string;
  /** Tells it from others of that label, for those who do not see where it is. */
  place?: string;
  disabled?: boolean;
  onChoose: (value: string) => void;
  children: ComponentChildren;
}

/**
 * A list from which to choose an action. Arrow keys and letters change a closed list's value at
 * each press, so what is reached by keyboard is chosen only by Enter.
 */
export function Menu({ label, place = "", disabled, onChoose, children }: Props) {
  const [browsed, setBrowsed] = useState<string>();
  const choose = (list: HTMLSelectElement) => {
    if (list.value !== "") onChoose(list.value);
    list.value = "";
    setBrowsed(undefined);
  };
  return (
    <select
      class="menu"
      aria-label={`${label} ${place}`.trim()}
      disabled={disabled}
      value={browsed ?? ""}
      onKeyDown={(event) => {
        const list = event.currentTarget;
        if (event.key === "Enter" && list.value !== "") {
          event.preventDefault();
          choose(list);
        } else if (!["Enter", " ", "Alt"].includes(event.key) && !event.altKey) {
          list.dataset.browsing = "";
        }
      }}
      onKeyUp={({ currentTarget }) => delete currentTarget.dataset.browsing}
      onBlur={({ currentTarget }) => {
        delete currentTarget.dataset.browsing;
        setBrowsed(undefined);
      }}
      onChange={({ currentTarget }) => {
        if ("browsing" in currentTarget.dataset) setBrowsed(currentTarget.value);
        else choose(currentTarget);
      }}
    >
      <option value="">{label}</option>
      {children}
    </select>
  );
}

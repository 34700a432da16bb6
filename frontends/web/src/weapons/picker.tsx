import { useContext } from "preact/hooks";
import { seriesColour, ThemeContext } from "../charts/theme.ts";
import { FileDrop } from "../controls/file-drop.tsx";
import { Options } from "../controls/inputs.tsx";
import { Menu } from "../controls/menu.tsx";
import type { NamedFile } from "../engine/types.ts";
import { mostWeapons, type ScreenProps } from "../link/keys.ts";
import { Problem } from "../results/messages.tsx";
import { useText } from "../text/text.ts";
import { type Armoury, modeOf, type Pick, type Weapon } from "./roster.ts";
import { useNames } from "./view.ts";

function Entry({
  pick,
  armoury,
  colour,
  onReplace,
  onRemove,
}: {
  pick: Pick;
  armoury: Armoury;
  colour: string;
  onReplace: (argument: string) => void;
  onRemove: () => void;
}) {
  const text = useText();
  const names = useNames(armoury);
  const { weapon } = pick;
  const name = weapon?.names[text.language] ?? pick.argument;
  const [usual = "", ...others] = weapon?.modes ?? [];
  return (
    <li>
      <span class="swatch points" style={{ color: colour }} />
      <span class="name">{name}</span>
      {weapon && others.length > 0 && (
        <select
          aria-label={text.weapons.modeOf(name)}
          value={modeOf(pick) || usual}
          onChange={({ currentTarget: { value } }) =>
            onReplace(value === usual ? weapon.name : `${weapon.name}:${value}`)
          }
        >
          <Options
            choices={weapon.modes.map((mode) => [mode, names.mode(mode)])}
            value={modeOf(pick) || usual}
          />
        </select>
      )}
      <button class="remove" aria-label={text.remove(name)} onClick={onRemove} />
      <Problem message={pick.error} />
    </li>
  );
}

function Adder({
  roster,
  full,
  onAdd,
}: {
  roster: Weapon[];
  full: boolean;
  onAdd: (name: string) => void;
}) {
  const text = useText();
  return (
    <Menu
      label={full ? text.weapons.full(mostWeapons) : text.weapons.add}
      disabled={full}
      onChoose={onAdd}
    >
      {[...new Set(roster.map(({ kind }) => kind))].map((kind) => (
        <optgroup key={kind} label={text.library(kind)}>
          {roster
            .filter((weapon) => weapon.kind === kind)
            .map(({ name, names }) => (
              <option key={name} value={name}>
                {names[text.language]}
              </option>
            ))}
        </optgroup>
      ))}
    </Menu>
  );
}

export function Picker({ state, change, armoury }: ScreenProps<"weapons"> & { armoury?: Armoury }) {
  const text = useText();
  const theme = useContext(ThemeContext);
  const setNames = (names: string[]) => change({ weapon: [...new Set(names)] });
  const replace = (old: Pick, argument: string) => {
    const renamed = (name: string) => (name === old.argument ? argument : name);
    change({ weapon: [...new Set(state.weapon.map(renamed))], subject: renamed(state.subject) });
  };
  const remove = ({ argument, file }: Pick) => {
    if (file) change({ file: state.file.filter((each) => each !== file) });
    else setNames(state.weapon.filter((each) => each !== argument));
  };
  const addFiles = (added: NamedFile[]) => {
    const file = [
      ...state.file.filter((old) => !added.some(({ name }) => name === old.name)),
      ...added,
    ];
    if (file.length + state.weapon.length > mostWeapons) return text.weapons.full(mostWeapons);
    change({ file });
  };

  return (
    <>
      <ul class="picks">
        {armoury?.picks.map((pick, i) => (
          <Entry
            key={i}
            pick={pick}
            armoury={armoury}
            colour={seriesColour(theme, i)}
            onReplace={(argument) => replace(pick, argument)}
            onRemove={() => remove(pick)}
          />
        ))}
      </ul>
      <Adder
        roster={armoury?.roster.filter(({ name }) => !state.weapon.includes(name)) ?? []}
        full={state.weapon.length + state.file.length >= mostWeapons}
        onAdd={(name) => setNames([...state.weapon, name])}
      />
      <FileDrop label={text.weapons.drop} multiple onFiles={addFiles} />
    </>
  );
}

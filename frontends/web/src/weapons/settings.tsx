import { labelled, Select, Slider, Switch } from "../controls/inputs.tsx";
import { Group } from "../controls/layout.tsx";
import { choicesOf, useEngine } from "../engine/engine.ts";
import { screenKeys, type ScreenProps, type ScreenState } from "../link/keys.ts";
import { useText } from "../text/text.ts";

type Props = ScreenProps<"weapons">;
type State = ScreenState<"weapons">;
type NumberKey = { [K in keyof State]: State[K] extends number ? K : never }[keyof State];

export function NumberSetting({
  state,
  change,
  name,
  shown,
  disabled,
}: Props & { name: NumberKey; shown: (value: number) => string; disabled?: boolean }) {
  return (
    <Slider
      label={useText().weapons.settings[name]}
      limits={screenKeys.weapons[name]}
      value={state[name]}
      shown={shown(state[name])}
      disabled={disabled}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

/** One of the library's own choices. */
function WordSetting({ state, change, name }: Props & { name: "start" | "target" }) {
  const text = useText();
  const words = choicesOf(useEngine().catalogue, "splat", name);
  return (
    <Select
      label={text.weapons.settings[name]}
      value={state[name]}
      choices={words.map((word) => [word, text.weapons.choice(word)])}
      onChange={(value) => change({ [name]: value })}
    />
  );
}

/** Sets three sliders at once. The link holds those, so it does not depend on what a skill stands for. */
function Skills({ state, change }: Props) {
  const text = useText();
  const skills = useEngine().catalogue.skills.map(({ name, aimError, leadDelay, reaction }) => ({
    name,
    values: { "aim-error": Number(aimError.toPrecision(12)), "lead-delay": leadDelay, reaction },
  }));
  const current = skills.find(({ values }) =>
    Object.entries(values).every(([key, value]) => state[key as NumberKey] === value),
  );
  return (
    <Switch
      label={text.weapons.settings.skill}
      value={current?.name ?? ""}
      choices={skills.map(({ name }) => [name, text.weapons.choice(name)])}
      onChange={(chosen) => change(skills.find(({ name }) => name === chosen)?.values ?? {})}
    />
  );
}

export function VersionSetting({ state, change }: Props) {
  const { gameVersions } = useEngine().catalogue;
  const version = state["game-version"];
  return (
    <Slider
      label={useText().weapons.settings.version}
      limits={{ min: 0, max: gameVersions.length - 1, step: 1 }}
      value={gameVersions.indexOf(version)}
      shown={version}
      onChange={(index) => change({ "game-version": gameVersions[index] })}
    />
  );
}

export function Situation(props: Props) {
  const { weapons: text } = useText();
  const { state, change } = props;
  const still = state.strafe === "still";
  const elevation = (
    <NumberSetting
      {...props}
      name="elevation"
      shown={(value) => `${value > 0 ? "+" : ""}${value} ${text.unit.game}`}
    />
  );
  // The sheet is of one attack from the ground, with nothing drawn.
  if (state.view === "sheet") {
    return (
      <Group title={text.target}>
        <WordSetting {...props} name="target" />
        {elevation}
      </Group>
    );
  }
  return (
    <>
      <Group title={text.shooter}>
        <Skills {...props} />
        <NumberSetting {...props} name="aim-error" shown={(value) => `${value.toFixed(1)}°`} />
        {state.view === "matchup" && (
          <NumberSetting {...props} name="reaction" shown={text.frames} />
        )}
        <NumberSetting
          {...props}
          name="jump"
          shown={(value) => (value === 0 ? text.grounded : text.frames(value))}
        />
        <NumberSetting
          {...props}
          name="intensify-action"
          shown={text.points}
          disabled={state.jump === 0}
        />
        <Select
          label={text.settings.aim}
          value={state.aim}
          choices={labelled(text.aims)}
          onChange={(aim) => change({ aim })}
        />
        <WordSetting {...props} name="start" />
      </Group>
      <Group title={text.target}>
        <WordSetting {...props} name="target" />
        <Select
          label={text.settings.strafe}
          value={state.strafe}
          choices={labelled(text.gaits)}
          onChange={(strafe) => change({ strafe })}
        />
        <NumberSetting {...props} name="speed-up" shown={text.points} disabled={still} />
        <NumberSetting {...props} name="lead-delay" shown={text.frames} disabled={still} />
        {elevation}
      </Group>
    </>
  );
}

import { labelled, Select, Switch } from "../controls/inputs.tsx";
import { Group, Layout } from "../controls/layout.tsx";
import type { ScreenProps } from "../link/keys.ts";
import { Problem } from "../results/messages.tsx";
import { useText } from "../text/text.ts";
import { Curves } from "./curves.tsx";
import { History, subjectsOf } from "./history.tsx";
import { Matchup } from "./matchup.tsx";
import { Picker } from "./picker.tsx";
import { useArmoury } from "./roster.ts";
import { Situation, VersionSetting } from "./settings.tsx";
import { Sheet } from "./sheet.tsx";
import { useNames, type ViewProps } from "./view.ts";

const views = { curves: Curves, matchup: Matchup, sheet: Sheet, history: History };

const takesRoster = ({ view }: ViewProps["state"]) => view === "matchup" || view === "sheet";

/** Which weapons a view is of, where there is a choice. */
function Scope({ state, change, armoury }: ViewProps) {
  const { weapons: text } = useText();
  const { label } = useNames(armoury);
  if (takesRoster(state)) {
    return (
      <Switch
        label={text.title}
        value={state.roster}
        choices={labelled(text.rosters)}
        onChange={(roster) => change({ roster })}
      />
    );
  }
  const { all, subject } = subjectsOf({ state, armoury });
  if (state.view !== "history" || !subject) return null;
  const choices = all.map((each) => [each.argument, label(each)] as const);
  return (
    <Select
      label={text.historyOf}
      value={subject.argument}
      choices={choices}
      onChange={(chosen) => change({ subject: chosen })}
    />
  );
}

export function WeaponsScreen(props: ScreenProps<"weapons">) {
  const { weapons: text } = useText();
  const { state, change } = props;
  const { value: armoury, error, busy } = useArmoury(state);
  const View = views[state.view];
  const empty = armoury?.chosen.length === 0 && !(takesRoster(state) && state.roster === "all");

  const settings = (
    <>
      <Group title={text.title}>
        <Picker {...props} armoury={armoury} />
        <VersionSetting {...props} />
        <Problem message={error} />
      </Group>
      <Situation {...props} />
    </>
  );
  const heading = (
    <>
      <Switch
        look="tabs"
        label={text.view}
        value={state.view}
        choices={labelled(text.views)}
        onChange={(view) => change({ view })}
      />
      {armoury && <Scope {...props} armoury={armoury} />}
      <Switch
        label={text.settings.units}
        value={state.units}
        choices={labelled(text.units)}
        onChange={(units) => change({ units })}
      />
    </>
  );
  return (
    <Layout
      settings={settings}
      heading={heading}
      busy={busy}
      troubled={error !== undefined || armoury?.picks.some((pick) => pick.error)}
    >
      {armoury &&
        error === undefined &&
        (empty ? (
          <p class="card wide empty">{text.needsOne}</p>
        ) : (
          <View {...props} armoury={armoury} />
        ))}
    </Layout>
  );
}

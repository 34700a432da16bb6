import { useMemo } from "preact/hooks";
import type { Figure } from "../charts/figure.ts";
import type { Place } from "../charts/marks.ts";
import { labelled, Select, Switch } from "../controls/inputs.tsx";
import { Group, Layout } from "../controls/layout.tsx";
import { records, textIn } from "../engine/table.ts";
import { accepted } from "../engine/work.ts";
import { keepInHistory } from "../link/address.ts";
import type { ScreenProps } from "../link/keys.ts";
import { Card } from "../results/card.tsx";
import { Notes, Warnings } from "../results/messages.tsx";
import { translated } from "../results/translated.ts";
import { useText } from "../text/text.ts";
import { edited, isObject, type Json, parsed } from "./document.ts";
import { Editor } from "./editor.tsx";
import { examples } from "./examples.ts";
import { Odds } from "./odds.tsx";
import { useSolved } from "./solve.ts";

type Example = keyof typeof examples;

/** A goal that names a part gives way when an edit has renamed or removed that part. */
function goalIn(source: string, goal: string): string {
  const target = parsed(source)?.target;
  const parts = isObject(target) && Array.isArray(target.parts) ? target.parts : [];
  // The library names a part that has no name.
  const mayBe = (part: Json) =>
    !isObject(part) || typeof part.name !== "string" || `part:${part.name}` === goal;
  return !goal.startsWith("part:") || parts.some(mayBe) ? goal : "probability";
}

export function SceneScreen(props: ScreenProps<"scene">) {
  const all = useText();
  const text = all.scene;
  const { state, change } = props;
  const source = state.scene ?? examples.bow;
  const maximize = useMemo(() => goalIn(source, state.maximize), [source, state.maximize]);
  const { odds, map } = useSolved(source, { ...state, maximize });
  const error = odds.error ?? map.error;

  const views = useMemo(
    () => odds.value?.panels.map((panel) => translated(panel, all)) ?? [],
    [odds.value, all],
  );
  const heat = useMemo((): Figure | undefined => {
    const panel = map.value?.panels.at(-1);
    if (!panel?.heat) return undefined;
    const { label } = panel.heat;
    return {
      ...translated(panel, all),
      heat: { ...panel.heat, label: all.scene.quantity(label) },
      percent: label !== "mean_damage",
    };
  }, [map.value, all]);
  const description = useMemo(() => {
    const given = parsed(source)?.description;
    return typeof given === "string" ? all.library(given) : "";
  }, [source, all]);

  const aimAt = ({ x, y }: Place) => {
    const rounded = (degrees: number) => Number(degrees.toFixed(3));
    change({
      aim: "given",
      scene: edited(edited(source, ["shot", "pitch"], rounded(y)), ["shot", "yaw"], rounded(x)),
    });
  };
  const quantities = odds.value
    ? records(odds.value).map((row) => textIn(row, "quantity"))
    : ["probability"];
  const example = (Object.keys(examples) as Example[]).find((name) => examples[name] === source);

  const settings = (
    <>
      <Group title={text.aim}>
        <Switch
          label={text.aim}
          value={state.aim}
          choices={labelled(text.aims)}
          onChange={(aim) => change({ aim })}
        />
        <Select
          label={text.goal}
          value={maximize}
          choices={quantities.map((name) => [name, text.quantity(name)])}
          onChange={(maximize) => change({ maximize })}
        />
      </Group>
      <Editor {...props} source={source} error={error} />
    </>
  );
  const heading = (
    <>
      <Switch<Example | "">
        look="tabs"
        label={text.example}
        value={example ?? ""}
        choices={labelled(text.examples)}
        onChange={(name) => {
          keepInHistory();
          if (name) change({ scene: examples[name], maximize: "probability" });
        }}
      />
      <p class="description">{description}</p>
    </>
  );
  const view = (index: number, name: string, wide = false) => (
    <Card
      wide={wide}
      name={name}
      title={views[index]?.title ?? "…"}
      work={odds}
      figure={views[index]}
      caption={description}
    />
  );
  return (
    <Layout settings={settings} heading={heading} troubled={error !== undefined}>
      <Warnings
        messages={[odds, map].flatMap((work) =>
          work.busy ? [] : (accepted(work)?.warnings ?? []),
        )}
      />
      <Card name="scene" title={text.odds} work={odds} table={odds.value}>
        {odds.value && <Odds answer={odds.value} />}
      </Card>
      {view(1, "from-the-shooter")}
      {view(0, "from-the-side", true)}
      <Card
        name="aim-map"
        title={text.map}
        hint={text.mapHint}
        work={map}
        table={map.value}
        figure={heat}
        caption={description}
        onPick={aimAt}
      />
      {view(2, "from-above")}
      <Notes basis={text.basis} notes={accepted(odds)?.notes} />
    </Layout>
  );
}

import { useCallback, useMemo } from "preact/hooks";
import { type Figure, scaled } from "../charts/figure.ts";
import type { Answer, Options } from "../engine/types.ts";
import { accepted, type Ask, useSettled, useWork } from "../engine/work.ts";
import { Card } from "../results/card.tsx";
import { Notes, Problem, Warnings } from "../results/messages.tsx";
import { useText } from "../text/text.ts";
import { optionsFor, tolerance, useSituation } from "./requests.ts";
import { NumberSetting } from "./settings.tsx";
import { captionOf, doubtsIn, useNames, useUnits, type ViewProps } from "./view.ts";

/** At one distance, or at the command's usual ones. */
function useMatchup({ state, armoury }: ViewProps, distance?: number) {
  const situation = useSituation(state);
  const all = state.roster === "all";
  const fight = useSettled<Options>({
    reaction: state.reaction,
    start: state.start,
    plot: true,
    ...(all && { all }),
  });
  const compute = useCallback(
    (ask: Ask, rough: boolean) => {
      const options = {
        ...optionsFor(all ? [] : armoury.chosen, armoury, situation),
        ...fight,
        // A colour shows no more than this, and the whole roster would take five times as long.
        tolerance: rough ? tolerance(true) : 0.01,
        distance: distance ?? (rough ? "4:28:8" : undefined),
      };
      return ask({ subcommand: "matchup", options, files: armoury.files });
    },
    [armoury, situation, fight, all, distance],
  );
  return useWork(compute, { roughFirst: distance === undefined });
}

function useMap({ state, armoury }: ViewProps, answer?: Answer) {
  const { weapons: text } = useText();
  const { translate } = useNames(armoury, state.roster === "all");
  const units = useUnits(state.units);
  return useMemo((): Figure | undefined => {
    const panel = answer?.panels[0];
    if (!panel?.heat) return undefined;
    const figure = {
      ...panel,
      title: "",
      xNames: panel.xNames.map(translate),
      yNames: panel.yNames.map(translate),
      heat: { ...panel.heat, label: text.edge },
      percent: true,
    };
    if (panel.xNames.length > 0) return figure;
    return { ...scaled(figure, { x: units.factor }), xLabel: units.axis(text.settings.distance) };
  }, [answer, translate, units, text]);
}

function Maps(props: ViewProps) {
  const all = useText();
  const text = all.weapons;
  const units = useUnits(props.state.units);
  const ranges = useMatchup(props);
  const pairs = useMatchup(props, props.state.distance);
  const [rangeMap, pairMap] = [useMap(props, ranges.value), useMap(props, pairs.value)];
  return (
    <>
      <Problem message={ranges.error ?? pairs.error} />
      <Warnings
        messages={[
          ...(accepted(ranges)?.warnings ?? []),
          ...doubtsIn(accepted(ranges)),
          ...doubtsIn(accepted(pairs), /tolerance not reached|centre out of reach/),
        ]}
      />
      <Card
        wide
        name="matchup"
        title={text.byDistance}
        hint={text.byDistanceHint}
        work={ranges}
        table={ranges.value}
        caption={captionOf(ranges.value, all)}
        figure={rangeMap}
      />
      <Card
        wide
        name="matchup-pairs"
        title={text.pairs(units.length(props.state.distance))}
        hint={text.pairsHint}
        work={pairs}
        table={pairs.value}
        caption={captionOf(pairs.value, all)}
        figure={pairMap}
      >
        <NumberSetting {...props} name="distance" shown={units.length} />
      </Card>
      <Notes basis={text.basis} notes={accepted(ranges)?.notes} />
    </>
  );
}

export function Matchup(props: ViewProps) {
  const { weapons: text } = useText();
  if (props.state.roster === "all" || props.armoury.chosen.length > 1) return <Maps {...props} />;
  return <p class="card wide empty">{text.needsTwo}</p>;
}

import { useContext } from "preact/hooks";
import { seriesColour, ThemeContext } from "../charts/theme.ts";
import { numberIn, textIn } from "../engine/table.ts";
import { Card } from "../results/card.tsx";
import { Problem, Said } from "../results/messages.tsx";
import { percent } from "../results/numbers.ts";
import { useText } from "../text/text.ts";
import { useFired } from "./fire.ts";
import { NumberSetting } from "./settings.tsx";
import { splatFrame } from "./splat.ts";
import { useNames, useUnits, type ViewProps } from "./view.ts";

/** Each weapon's figures at one distance. */
export function Summary(props: ViewProps) {
  const text = useText();
  const theme = useContext(ThemeContext);
  const names = useNames(props.armoury);
  const units = useUnits(props.state.units);
  const hits = useFired(props, "hit", props.state.distance);
  const splats = useFired(props, "splat", props.state.distance);
  const work = { ...hits, busy: hits.busy || splats.busy };

  return (
    <Card
      wide
      title={text.weapons.atDistance}
      name="hit-at-distance"
      work={work}
      table={hits.value?.table}
    >
      <NumberSetting {...props} name="distance" shown={units.length} />
      <Problem message={splats.error} />
      <ul class="tiles">
        {hits.value?.each.map(({ weapon, rows: [hit] }) => {
          const splat = splats.value?.each.find((each) => each.weapon.argument === weapon.argument)
            ?.rows[0];
          const frames = splatFrame(splat);
          const remarks = textIn(hit, "remark")
            .replace(/(?<=out of reach by )[^\s;]+/, (gap) => units.length(Number(gap)))
            .replace(/(?<=hit chance )[\d.]+/, (chance) => `${Math.round(100 * Number(chance))}%`)
            .split("; ")
            .filter(Boolean);
          return (
            <li key={weapon.argument} style={{ "--accent": seriesColour(theme, weapon.colour) }}>
              <h3>{names.label(weapon)}</h3>
              <dl>
                <div class="lead">
                  <dt>{text.weapons.hitChance}</dt>
                  <dd>{percent(numberIn(hit, "probability"))}</dd>
                </div>
                <div>
                  <dt>{text.weapons.damage}</dt>
                  <dd>{units.damage(numberIn(hit, "mean_damage"))}</dd>
                </div>
                <div>
                  <dt>{text.weapons.timeToSplat}</dt>
                  <dd>{frames === null ? "–" : text.weapons.frames(Math.round(frames))}</dd>
                </div>
              </dl>
              {remarks.map((remark) => (
                <small key={remark}>
                  <Said words={remark} />
                </small>
              ))}
              <small>{text.weapons.confidence(text.library(weapon.confidence))}</small>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}

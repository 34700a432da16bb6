import { numberIn, records, type Row, textIn } from "../engine/table.ts";
import type { Answer } from "../engine/types.ts";
import { fixed, percent } from "../results/numbers.ts";
import { useText } from "../text/text.ts";

const isPart = (row: Row) => textIn(row, "quantity").startsWith("part:");

/** Rounded up, so that it never shows less than it is. */
function margin(error: number): string {
  const step = 0.01;
  return `±${(Math.ceil(error / step - 1e-6) * step + 0).toFixed(2)}`;
}

/** The attack's answers, and a bar for each part. */
export function Odds({ answer }: { answer: Answer }) {
  const { scene: text } = useText();
  const rows = records(answer);
  const shown = (row: Row) => {
    const [value, error] = [numberIn(row, "value"), numberIn(row, "error") ?? 0];
    const damage = row.quantity === "mean_damage";
    return (
      <dd>
        {damage ? fixed(value, 1) : percent(value)}{" "}
        <small>{margin(damage ? error : 100 * error)}</small>
      </dd>
    );
  };
  return (
    <>
      <dl class="figures">
        {rows
          .filter((row) => !isPart(row))
          .map((row) => (
            <div key={row.quantity}>
              <dt>{text.quantity(textIn(row, "quantity"))}</dt>
              {shown(row)}
            </div>
          ))}
      </dl>
      <h3>{text.byPart}</h3>
      <dl class="bars">
        {rows.filter(isPart).map((row) => (
          <div key={row.quantity} style={{ "--share": numberIn(row, "value") ?? 0 }}>
            <dt>{textIn(row, "quantity").replace("part:", "")}</dt>
            {shown(row)}
          </div>
        ))}
      </dl>
      <p class="hint">
        {text.aimedAt(
          fixed(numberIn(rows[0], "pitch_deg"), 2),
          fixed(numberIn(rows[0], "yaw_deg"), 2),
        )}
      </p>
    </>
  );
}

import type { JSX } from "preact";
import type { Rating } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Chart } from "./chart.tsx";
import { Icon } from "./icons.tsx";

/** The player's latest game among its neighbours, and a chart of their games so far. */
export function RatingPanel({ neighbours, games }: Rating): JSX.Element {
  const ladder = neighbours.toSorted((first, second) => Number(second.score) - Number(first.score));
  return (
    <section class="rating">
      <h3 id="rating">{word("rating.title")}</h3>
      <table aria-labelledby="rating">
        <thead>
          <tr>
            <th>{word("rating.player")}</th>
            <th>{word("hud.score")}</th>
            <th>{word("rating.iq")}</th>
          </tr>
        </thead>
        <tbody>
          {ladder.map(({ name, score, iq, who }) => (
            <tr key={String(name)} aria-current={who === "player" || undefined}>
              <td>
                <Icon name={who} />
                {say(name)}
              </td>
              <td>{formatNumber(score)}</td>
              <td>{iq}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {games.length > 0 && <IqChart games={games} />}
      <p class="fine">{word("rating.text")}</p>
    </section>
  );
}

/** The chart's lines are this far apart, or a multiple of it. */
const IQ_STEP = 10;
const MOST_LINES = 4;

function IqChart({ games }: { games: number[] }): JSX.Element {
  const lowest = IQ_STEP * Math.floor(Math.min(...games) / IQ_STEP);
  const span = Math.max(...games) + 1 - lowest;
  const step = IQ_STEP * Math.ceil(span / IQ_STEP / MOST_LINES);
  const levels = Array.from(
    { length: Math.ceil(span / step) + 1 },
    (_, line) => lowest + line * step,
  );
  return (
    <Chart
      values={games}
      lowest={lowest}
      highest={Math.max(...levels)}
      levels={levels.map((iq) => ({ value: iq, label: String(iq) }))}
      caption={word("rating.games", games.length)}
      description={say(["list", ...games])}
    />
  );
}

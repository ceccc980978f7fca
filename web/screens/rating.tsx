import type { JSX } from "preact";
import type { Rating } from "../bridge/messages.ts";
import { Chart } from "./chart.tsx";
import { formatNumber } from "./format.ts";
import { Icon } from "./icons.tsx";

/** The player's latest game on the ladder of bots, and a chart of their games so far. */
export function RatingPanel({ rungs, games }: Rating): JSX.Element {
  const ladder = [
    ...games.slice(-1).map((game) => ({ ...game, name: "Your last game", player: true })),
    ...rungs.map((rung) => ({ ...rung, player: false })),
  ].sort((first, second) => second.score - first.score);

  return (
    <section class="rating">
      <h3 id="rating">Puzzle IQ</h3>
      <table aria-labelledby="rating">
        <thead>
          <tr>
            <th>Player</th>
            <th>Score</th>
            <th>IQ</th>
          </tr>
        </thead>
        <tbody>
          {ladder.map(({ name, score, iq, player }) => (
            <tr key={name} aria-current={player || undefined}>
              <td>
                <Icon name={player ? "player" : "bot"} />
                {name}
              </td>
              <td>{formatNumber(score)}</td>
              <td>{iq}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {games.length > 0 && <IqChart rungs={rungs} games={games} />}
      <p class="fine">
        A game rating, not a test of intelligence: it places your score among the measured scores of
        our own bots.
      </p>
    </section>
  );
}

const IQ_MARGIN = 8;

function IqChart({ rungs, games }: Rating): JSX.Element {
  const values = games.map(({ iq }) => iq);
  const everyIq = [...rungs.map(({ iq }) => iq), ...values];
  return (
    <Chart
      values={values}
      lowest={Math.min(...everyIq) - IQ_MARGIN}
      highest={Math.max(...everyIq) + IQ_MARGIN}
      levels={rungs.map(({ iq }) => ({ value: iq, label: String(iq) }))}
      caption={games.length === 1 ? "Your first game" : `Your last ${games.length} games`}
      description={values.join(", ")}
    />
  );
}

import type { JSX } from "preact";
import type { Rating } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Chart } from "./chart.tsx";
import { Icon } from "./icons.tsx";

/** The player's latest game on the ladder of bots, and a chart of their games so far. */
export function RatingPanel({ rungs, games }: Rating): JSX.Element {
  const ladder = [
    ...games
      .slice(-1)
      .map((game) => ({ ...game, name: ["rating.your-last"] as const, player: true })),
    ...rungs.map((rung) => ({ ...rung, player: false })),
  ].sort((first, second) => second.score - first.score);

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
          {ladder.map(({ name, score, iq, player }) => (
            <tr key={String(name)} aria-current={player || undefined}>
              <td>
                <Icon name={player ? "player" : "bot"} />
                {say(name)}
              </td>
              <td>{formatNumber(score)}</td>
              <td>{iq}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {games.length > 0 && <IqChart rungs={rungs} games={games} />}
      <p class="fine">{word("rating.text")}</p>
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
      caption={word("rating.games", games.length)}
      description={say(["list", ...values])}
    />
  );
}

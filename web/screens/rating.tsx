import type { JSX } from "preact";
import type { Rating } from "../bridge/messages.ts";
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
      {games.length > 0 && <Chart rungs={rungs} games={games} />}
      <p class="fine">
        A game rating, not a test of intelligence: it places your score among the measured scores of
        our own bots.
      </p>
    </section>
  );
}

/** In the chart's own units. */
const PLOT = { left: 30, right: 290, top: 8, bottom: 104 };
const IQ_MARGIN = 8;

function Chart({ rungs, games }: Rating): JSX.Element {
  const everyIq = [...rungs, ...games].map(({ iq }) => iq);
  const lowest = Math.min(...everyIq) - IQ_MARGIN;
  const highest = Math.max(...everyIq) + IQ_MARGIN;
  const yOf = (iq: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (iq - lowest)) / (highest - lowest);
  const points = games.map(({ iq }, index) => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / games.length,
    y: yOf(iq),
  }));
  const caption = games.length === 1 ? "Your first game" : `Your last ${games.length} games`;

  return (
    <svg
      class="chart"
      viewBox="0 0 300 124"
      role="img"
      aria-label={`${caption}: ${games.map(({ iq }) => iq).join(", ")}`}
    >
      {rungs.map(({ iq }) => (
        <g key={iq}>
          <line x1={PLOT.left} x2={PLOT.right} y1={yOf(iq)} y2={yOf(iq)} />
          <text x={PLOT.left - 5} y={yOf(iq) + 3.5} text-anchor="end">
            {iq}
          </text>
        </g>
      ))}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.map(({ x, y }, index) => (
        <circle key={x} cx={x} cy={y} r={index === points.length - 1 ? 5 : 2.5} />
      ))}
      <text x={(PLOT.left + PLOT.right) / 2} y={117} text-anchor="middle">
        {caption}
      </text>
    </svg>
  );
}

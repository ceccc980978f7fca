import type { JSX } from "preact";
import { word } from "../language/words.ts";

/** In the chart's own units. */
const PLOT = { right: 290, top: 10, bottom: 104 };
const LETTER_WIDTH = 7;

interface Props {
  /** Oldest first. */
  values: number[];
  lowest: number;
  highest: number;
  /** Each is a dotted line, with its label. */
  levels: { value: number; label: string }[];
  caption: string;
  /** The values in words. */
  description: string;
}

/** A line through a player's games. */
export function Chart(props: Props): JSX.Element {
  const { values, lowest, highest, levels, caption, description } = props;
  const left = 12 + LETTER_WIDTH * Math.max(4, ...levels.map(({ label }) => label.length));
  const yOf = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - lowest)) / Math.max(highest - lowest, 1);
  const points = values.map((value, index) => ({
    x: left + ((PLOT.right - left) * (index + 0.5)) / values.length,
    y: yOf(value),
  }));

  return (
    <svg
      class="chart"
      viewBox="0 0 300 124"
      role="img"
      aria-label={word("text.labelled", caption, description)}
    >
      {levels.map(({ value, label }) => (
        <g key={value}>
          <line x1={left} x2={PLOT.right} y1={yOf(value)} y2={yOf(value)} />
          <text x={left - 5} y={yOf(value) + 3.5} text-anchor="end">
            {label}
          </text>
        </g>
      ))}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.map(({ x, y }, index) => (
        <circle key={x} cx={x} cy={y} r={index === points.length - 1 ? 5 : 2.5} />
      ))}
      <text x={(left + PLOT.right) / 2} y={118} text-anchor="middle">
        {caption}
      </text>
    </svg>
  );
}

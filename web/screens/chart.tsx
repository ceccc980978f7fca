import type { JSX } from "preact";
import { word } from "../language/words.ts";

/** In the chart's own units. */
const PLOT = { left: 40, right: 290, top: 10, bottom: 104 };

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
  const yOf = (value: number): number =>
    PLOT.bottom - ((PLOT.bottom - PLOT.top) * (value - lowest)) / Math.max(highest - lowest, 1);
  const points = values.map((value, index) => ({
    x: PLOT.left + ((PLOT.right - PLOT.left) * (index + 0.5)) / values.length,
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
          <line x1={PLOT.left} x2={PLOT.right} y1={yOf(value)} y2={yOf(value)} />
          <text x={PLOT.left - 5} y={yOf(value) + 3.5} text-anchor="end">
            {label}
          </text>
        </g>
      ))}
      <polyline points={points.map(({ x, y }) => `${x},${y}`).join(" ")} />
      {points.map(({ x, y }, index) => (
        <circle key={x} cx={x} cy={y} r={index === points.length - 1 ? 5 : 2.5} />
      ))}
      <text x={(PLOT.left + PLOT.right) / 2} y={118} text-anchor="middle">
        {caption}
      </text>
    </svg>
  );
}

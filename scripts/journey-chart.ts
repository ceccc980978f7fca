// Draws docs/images/journey.svg from the levels' grades.

import { globSync, readFileSync, writeFileSync } from "node:fs";

interface Grade {
  casualWins: number;
  randomWins: number;
}

const PANEL = { left: 90, height: 100, gap: 26, step: 11 };

function panel(file: string, index: number): string {
  const grades = JSON.parse(readFileSync(file, "utf8")) as Grade[];
  const { left, height, gap, step } = PANEL;
  const line = (key: keyof Grade): string =>
    grades
      .map((grade, level) => `${(level + 0.5) * step},${Math.round(height * (1 - grade[key]))}`)
      .join(" ");
  const chapters = Array.from(
    { length: grades.length / 10 },
    (_, chapter) =>
      `<rect x="${chapter * 10 * step}" width="${10 * step - 2}" height="${height}" fill="#efedf8"/>` +
      `<text x="${chapter * 10 * step}" y="${height + 13}">${chapter * 10 + 1}</text>`,
  );
  return `<g transform="translate(${left} ${40 + index * (height + gap)})">${chapters.join("")}
<text x="${10 - left}" y="${height / 2}" font-size="14">${file.split("/")[2]}</text>
<text x="-4" y="8" text-anchor="end">100%</text><text x="-4" y="${height}" text-anchor="end">0</text>
<polyline points="${line("randomWins")}" fill="none" stroke="#a35a00" stroke-dasharray="3 3"/>
<polyline points="${line("casualWins")}" fill="none" stroke="#5a2fd0" stroke-width="2"/></g>`;
}

const panels = globSync("src/games/*/journey/levels.json").sort().map(panel);
const height = 40 + panels.length * (PANEL.height + PANEL.gap);
writeFileSync(
  "docs/images/journey.svg",
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 760 ${height}" font-family="sans-serif" font-size="11">
<title>Games won at each level</title><rect width="760" height="${height}" fill="#fff"/>
<text x="${PANEL.left}" y="24" font-size="14">Games won at each level, by the casual bot (solid) and by Random (dashed)</text>
${panels.join("\n")}
</svg>
`,
);

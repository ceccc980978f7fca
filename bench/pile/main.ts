// Prints the figures of docs/physics.md: our solver in wasm beside other engines, all under Node and
// all by the wall clock. Usage: ./run bench

import { execFileSync } from "node:child_process";
import { box2d, cannon, rapier } from "./peers.ts";
import { type Figures, measure } from "./scene.ts";

const COUNTS = [60, 150, 1500];

/** cannon-es tries every pair of balls, which is too slow for more than this. */
const MOST_FOR_CANNON = 150;

function ours(count: number): Figures {
  const command = ["build/wasm/quintet.js", "pile", String(count)];
  return JSON.parse(execFileSync(process.execPath, command, { encoding: "utf8" })) as Figures;
}

const rounded = (value: number): number => Number(value.toPrecision(3));

for (const count of COUNTS) {
  const quintet = ours(count);
  const results = {
    Quintet: quintet,
    "Box2D 3, 16 substeps, 120 Hz": measure(box2d(16, 120), count),
    "Box2D 3, defaults": measure(box2d(4), count),
    Rapier: measure(rapier, count),
    ...(count <= MOST_FOR_CANNON && { "cannon-es": measure(cannon, count) }),
  };
  const rows = Object.entries(results).map(([name, { us, overlapPct, speed, escaped }]) => [
    name,
    {
      "µs a step": rounded(us),
      "× ours": rounded(us / quintet.us),
      "overlap, %": rounded(overlapPct),
      "speed, mm/s": rounded(1000 * speed),
      escaped,
    },
  ]);
  console.log(`\nA pile of ${count} balls`);
  console.table(Object.fromEntries(rows));
}

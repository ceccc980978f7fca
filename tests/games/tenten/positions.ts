import { savedRun } from "../../../scripts/browser.ts";

export const EMPTY_ROW = "..........";

/** A saved run, with these fields changed. `rows` are the top of the grid. */
export function tentenRun({ rows = [], ...changes } = {}, mode = "classic") {
  return savedRun("tenten", mode, {
    rows: Array.from({ length: 10 }, (_, y) => rows[y] ?? EMPTY_ROW),
    dock: [["#"], ["##", "##"], ["###"]],
    score: 100,
    placed: 9,
    lines: 2,
    deal: "1",
    ...changes,
  });
}

/** The same in Combo. */
export function comboRun(changes = {}) {
  const counts = { gems: 0, bombs: 0, crates: 0, turned: 0, sweeps: 0, atOnce: 0 };
  return tentenRun({ ...counts, ...changes }, "combo");
}

export async function tentenState(player, mode = "classic") {
  return (await player.stored(`run/tenten/${mode}`))?.state;
}

/** The first move that the rules allow, in reading order. */
export function firstFit({ rows, dock }) {
  for (const [slot, shape] of dock.entries()) {
    for (let index = 0; shape !== null && index < 100; index++) {
      const [x, y] = [index % 10, Math.floor(index / 10)];
      const free = (row, down) =>
        [...row].every((cell, across) => cell === "." || rows[y + down]?.[x + across] === ".");
      if (shape.every(free)) {
        return { slot, shape, x, y };
      }
    }
  }
  throw new Error("the game should be over");
}

/** Where things are on the page. The figures are those of src/games/tenten/view/layout.cpp. */
export async function measure(player) {
  const room = await player.page.locator("[data-stage]").boundingBox();
  const wide = room.width > room.height;
  const spare = wide ? 0 : Math.max((10.6 * room.height) / room.width - 14.41, 0);
  const [width, height] = wide ? [14.26, 10.6] : [10.6, 14.41 + spare];
  const unit = Math.min(room.width / width, room.height / height);
  // From cells, counted from the top left of the grid.
  const pixel = (x, y) => [
    room.x + room.width / 2 + (x + 0.3 - width / 2) * unit,
    room.y + room.height / 2 + (y + 0.3 + 0.42 * spare - height / 2) * unit,
  ];
  return {
    slot: (slot) =>
      wide ? pixel(12.2, 1.46 + 3.54 * slot) : pixel(1.46 + 3.54 * slot, 12.35 + 0.33 * spare),
    /** Where a mouse that took a piece by its middle must be, and where a finger must. */
    mouse: ({ shape, x, y }) => pixel(x + shape[0].length / 2, y + shape.length / 2),
    finger: ({ shape, x, y }) => pixel(x + shape[0].length / 2, y + shape.length + 1.25),
  };
}

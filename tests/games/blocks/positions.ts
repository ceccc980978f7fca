import { savedRun } from "../../../scripts/browser.ts";

/** A saved Classic run, with these fields changed. */
export function blocksRun(changes = {}) {
  return savedRun("blocks", "classic", {
    columns: [[8, 4, 2], [], [32], [], []],
    current: 2,
    next: 16,
    powerups: { hammer: 2, swap: 2, upgrade: 2 },
    playedColumn: 2,
    score: 100,
    drops: 9,
    deal: "1",
    gaveUp: false,
    ...changes,
  });
}

/** A saved Combo run, with these fields changed. */
export function comboRun(changes = {}) {
  return savedRun("blocks", "combo", {
    columns: [[], [], [], [], []],
    current: 2,
    next: 4,
    combo: { steps: 0, grace: 0 },
    charge: 0,
    countdown: 15,
    rows: 0,
    chain: 0,
    wilds: 0,
    bombs: 0,
    stones: 0,
    ice: 0,
    playedColumn: 2,
    score: 0,
    drops: 9,
    deal: "1",
    gaveUp: false,
    ...changes,
  });
}

export async function blocksState(player) {
  return (await player.stored("run/blocks/classic"))?.state;
}

export async function giveUp(player) {
  await player.button("Give up").tap();
  await player.button("Sure?").tap();
}

/** Drops in each column by turns, until the results come. */
export async function loseAtCombo(player) {
  await player.isDeliberate();
  for (let drop = 0; (await player.screen()) === "playing"; drop++) {
    await player.page.keyboard.press(String(1 + (drop % 5)));
  }
  await player.sees("results");
}

/** The middle of a cell. The figures are `kBounds` in src/games/blocks/view/layout.hpp. */
export function cell(player, column, row = 5) {
  return player.onBoard((column + 0.73) / 5.46, (7.84 - row) / 8.58);
}

// Plays a log as a player would: by touch, but for Tetra, whose log is one of key presses.

import { readFileSync } from "node:fs";
import { cell } from "../games/blocks/positions.ts";
import { measure } from "../games/tenten/positions.ts";
import { expect } from "./player.ts";

export function levelOf(game, level) {
  return JSON.parse(readFileSync(`src/games/${game}/journey/levels.json`, "utf8"))[level - 1];
}

/** Each is its verb, and then its arguments. docs/stored-data.md has the notation. */
export function commandsOf({ commands }) {
  const letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_";
  const numbers = (commands.match(/[g-z0-9_-]*[A-Za-f]/g) ?? []).map((digits) =>
    [...digits].reduceRight((sum, letter) => sum * 32 + (letters.indexOf(letter) % 32), 0),
  );
  const all = [];
  while (numbers.length > 0) {
    const [, head] = numbers.splice(0, 2);
    const signed = numbers.splice(0, head % 4).map((each) => (each >> 1) ^ -(each & 1));
    all.push([head >> 2, ...signed]);
  }
  return all;
}

const savedRun = (player, game) => player.stored(`run/${game}/journey`);

/** Each makes one command. `state` is the game's snapshot, which only 10x10 needs. */
export const HANDS = {
  async blocks(player, [swaps, column = 0]) {
    await (swaps ? player.button(/^Swap/).tap() : player.drag(await cell(player, column)));
  },
  async tetra(player, [verb]) {
    await player.page.keyboard.press(TETRA_KEYS[verb]);
  },
  async tenten(player, [turns, slot = 0, x = 0, y = 0], state) {
    const table = await measure(player);
    for (let turn = 0; turn < turns; turn++) {
      await player.drag(table.slot(slot));
    }
    let shape = state.dock[slot];
    for (let turn = 0; turn < turns; turn++) {
      shape = [...shape[0]].map((_, column) =>
        shape
          .map((row) => row[column])
          .reverse()
          .join(""),
      );
    }
    await player.drag(table.slot(slot), table.finger({ shape, x, y }));
  },
  async bubbles(player, [, tenths = 0, swaps = 0]) {
    const at = (x, y) => player.onBoard(0.5 + x / 11.84, (16.16 - y) / 18.52);
    if (swaps) {
      await player.drag(await at(-2.75, -1.45));
    }
    const angle = (tenths * Math.PI) / 1800;
    await player.drag(await at(5 * Math.sin(angle), 5 * Math.cos(angle)));
  },
  async balls(player, [shakes, aim = 0]) {
    // The figures are the bounds of `kShort`, in the view's layout.hpp.
    const { x, y, width, height } = await player.page.locator("[data-stage]").boundingBox();
    const unit = Math.min(width / 11.1, height / 19.25);
    await (shakes
      ? player.button("Shake").tap()
      : player.drag([x + width / 2 + (aim / 1000 - 5) * unit, y + height / 2]));
  },
};

const TETRA_KEYS = ["ArrowLeft", "ArrowRight", "z", "x", "ArrowDown", "ArrowUp", "c"];
const HARD_DROP = 5;

/** One of Tetra's shifts, turns or hard drops by its gesture, on a phone whose cells are about 29 px. */
export function thumb(player, [verb]) {
  const paths = {
    0: [150, -35, 0],
    1: [150, 35, 0],
    2: [280, 0, 0],
    3: [100, 0, 0],
    5: [150, 0, 170],
  };
  const [x, across, down] = paths[verb];
  return player.swipe([x, 400], [x + across, 400 + down], 0.05);
}

/** The moves that the HUD says are left, or null once the level is over. */
async function movesLeft({ page }) {
  return page.evaluate(() =>
    document.documentElement.dataset.screen === "playing"
      ? document.querySelector("[data-stat=moves]").dataset.value
      : null,
  );
}

/** Makes these moves, each when the last has been taken, unless the level ends first. */
export async function play(player, game, commands) {
  for (const command of commands) {
    const before = await movesLeft(player);
    if (before === null) {
      return;
    }
    await HANDS[game](player, command, game === "tenten" && (await savedRun(player, game)).state);
    if (game === "tetra" ? command[0] === HARD_DROP : !(game === "balls" && command[0])) {
      await expect.poll(() => movesLeft(player), { intervals: [30] }).not.toBe(before);
      // Tetra's clock never rests, but its next piece is soon there.
      await (game === "tetra" ? nextPiece(player) : comeToRest(player));
    }
  }
}

function nextPiece({ page }) {
  return page.waitForFunction(() => {
    const run = JSON.parse(localStorage.getItem("quintet/run/tetra/journey"));
    return run === null || run.state.phase === "falling";
  });
}

/** The page draws nothing at rest, so it is at rest when it asks for no frame. */
function comeToRest({ page }) {
  return page.evaluate(async () => {
    const ask = requestAnimationFrame;
    let asked = true;
    window.requestAnimationFrame = (draw) => {
      asked = true;
      return ask(draw);
    };
    while (asked) {
      asked = false;
      await new Promise((resolve) => ask(() => setTimeout(resolve)));
    }
    window.requestAnimationFrame = ask;
  });
}

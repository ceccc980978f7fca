// From the results of each game, through a turning point, to a try that succeeds.

import { carelessGame } from "../../scripts/browser.ts";
import { firstFit, tentenState } from "../games/tenten/positions.ts";
import { commandsOf, HANDS } from "./hands.ts";
import { expect, GAMES, PHONE, test } from "./player.ts";

test.use({ ...PHONE, hurried: true });

const MOVES = { blocks: 14, tetra: 5, tenten: 22, balls: 30, bubbles: 10 };

/** A careless game, saved near its end. */
function nearlyOver(game) {
  const { mode, end, moves, ...recording } = carelessGame(game, MOVES[game]);
  // 10x10's is nearly lost as it is, and a limit would have it judged for points and not for room.
  const objective = game === "tenten" ? null : { moveLimit: moves + 1, goals: [] };
  return {
    [`run/${game}/${mode}`]: { ...recording, objective, state: end, day: 0, target: 0 },
  };
}

async function playOn(player, game) {
  const state = game === "tenten" && (await tentenState(player));
  if (state) {
    const { slot, x, y } = firstFit(state);
    await HANDS.tenten(player, [0, slot, x, y], state);
  } else if (game !== "tenten") {
    await player.page.keyboard.press(game === "tetra" ? "ArrowUp" : "Space");
  }
}

/** Runs in the page. A player finds the better move by watching it; we read the worker's answer. */
function overhearWorker() {
  window.Worker = class extends Worker {
    constructor(...given) {
      super(...given);
      this.addEventListener("message", ({ data }) => {
        window.findings =
          (typeof data === "string" && JSON.parse(data).findings) || window.findings;
      });
    }
  };
}

for (const { id } of GAMES) {
  test(`${id}: a turning point is tried again, and solved`, async ({ page, player }) => {
    await page.addInitScript(overhearWorker);
    await player.begin(id, nearlyOver(id));
    while ((await player.screen()) !== "results") {
      await playOn(player, id);
      await player.frames(5);
    }
    await player.button("Review").tap();
    const accuracy = page.locator("[data-stat=accuracy]");
    expect(Number(await accuracy.getAttribute("data-value"))).toBeLessThan(90);
    const { moments } = await page.evaluate(() => window.findings);
    const { move, state, better } = moments.find(({ best }) => !best);

    await page.getByRole("slider", { name: "Board’s health" }).fill("3");
    await expect(page.locator(".hud [data-stat=best]")).toHaveAttribute("data-value", "3");
    for (const moment of moments.filter((each) => each.best || each.move === move)) {
      await player.button("Next").tap();
      await expect(page.getByRole("heading", { level: 2 })).toContainText(`Move ${moment.move}:`);
    }
    await player.button("Try it").tap();
    await player.isDeliberate();
    for (const command of commandsOf(better.steps)) {
      await HANDS[id](player, command, state);
    }
    await expect(page.getByRole("heading", { name: "That’s it!" })).toBeVisible();
  });
}

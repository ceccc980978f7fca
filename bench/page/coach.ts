// How long a hint, an undo and a seek take in the page.

import { readFileSync } from "node:fs";
import { botGames } from "../../scripts/browser.ts";
import { median, newPhone, press, type Rig, reaches, report, rounded } from "./rig.ts";

const REPLAY = "build/bench-replay.json";
const MOVES = 400;
const TRIES = 9;

/** Runs in the page. How long the hint takes to come, and how much of that is on this thread. */
async function timeHint(): Promise<{ waited: number; blocked: number }> {
  const button = document.querySelector<HTMLElement>(".aid.hint");
  const start = performance.now();
  button?.click();
  const blocked = performance.now() - start;
  while (button?.getAttribute("aria-busy") === "true") {
    await new Promise((resolve) => setTimeout(resolve));
  }
  return { waited: performance.now() - start, blocked };
}

/** Runs in the page. */
function timeUndo(): number {
  const start = performance.now();
  document.querySelector<HTMLElement>(".aid.undo")?.click();
  return performance.now() - start;
}

/** Runs in the page. Seeks all over the replay, and returns each time. */
function timeSeeks(): number[] {
  const slider = document.querySelector("input[type=range]") as HTMLInputElement;
  return Array.from({ length: 60 }, (_, index) => {
    slider.valueAsNumber = Math.floor(((index * 0.618) % 1) * Number(slider.max));
    const start = performance.now();
    slider.dispatchEvent(new Event("input"));
    return performance.now() - start;
  });
}

export async function reportCoach(rig: Rig): Promise<void> {
  const rows = [];
  for (const { id, modes } of rig.games) {
    const [{ moves = 0 } = {}] = botGames(id, "--max-moves", String(MOVES));
    botGames(id, "--max-moves", String(moves - 5), "--replay", REPLAY);
    const replay = JSON.parse(readFileSync(REPLAY, "utf8")) as { end: unknown };
    // With no checkpoint, so that the first undo is the slowest that there can be.
    const run = { ...replay, state: replay.end, assisted: true, day: 0, target: 0 };
    const page = await newPhone(rig, { [`run/${id}/${modes[0]}`]: run });
    await page.goto(`${rig.address}#/${id}`);
    await page.waitForTimeout(3000);
    await press(page, /^Continue/);
    const [hints, undos] = [[], []] as [{ waited: number; blocked: number }[], number[]];
    while (hints.length < TRIES) {
      await page.waitForTimeout(400);
      hints.push(await page.evaluate(timeHint));
      undos.push(await page.evaluate(timeUndo));
    }

    await page.locator("input[type=file]").setInputFiles(REPLAY);
    await reaches(page, "watching");
    await press(page, "Pause");
    await page.getByRole("slider").fill(String(moves - 5));
    await page.waitForFunction(() => performance.now() - (probe.frames.at(-1)?.start ?? 0) > 500);
    const waits = hints.map(({ waited }) => waited);
    rows.push({
      game: id,
      moves: moves - 5,
      hint: rounded(median(waits)),
      "slowest hint": rounded(Math.max(...waits)),
      "on this thread": rounded(median(hints.map(({ blocked }) => blocked)), 1),
      undo: rounded(median(undos)),
      "undo from the log's start": rounded(undos[0] ?? 0),
      "slowest seek": rounded(Math.max(...(await page.evaluate(timeSeeks)))),
    });
    await page.context().close();
  }
  report("Milliseconds, late in a bot's game", rows);
}

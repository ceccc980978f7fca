// Whether switching between the games leaves anything behind.

import { midGame } from "../../scripts/browser.ts";
import { newPhone, press, type Rig, reaches, report, rounded } from "./rig.ts";

const SWITCHES = 50;

export async function reportMemory(rig: Rig): Promise<void> {
  const runs = rig.games.map(({ id, modes }) => midGame(id, modes[0] ?? "", 0.7));
  const page = await newPhone(rig, Object.assign({}, ...runs));
  await page.goto(`${rig.address}?quality=low`);
  const rows = [];
  // The first round makes what is only made once.
  for (let switches = 1 - rig.games.length; switches <= SWITCHES; switches++) {
    const game = rig.games.at(switches % rig.games.length)?.id;
    await page.evaluate((id) => Object.assign(location, { hash: `#/${id}` }).hash, game);
    await reaches(page, "start");
    await page.evaluate(() => probe.frames.splice(0));
    await press(page, /^Continue/);
    await page.waitForFunction(() => probe.frames.length > 0);
    if (switches === 0 || switches === SWITCHES) {
      const [bytes, gpuObjects] = await page.evaluate(() => [
        probe.memory?.buffer.byteLength ?? Number.NaN,
        probe.gpuObjects,
      ]);
      rows.push({ switches, "wasm MB": rounded((bytes ?? 0) / 1e6, 2), gpuObjects });
    }
  }
  await page.context().close();
  report("The page's engine and its GPU objects, in the same game", rows);
}

// Frames in play and at rest, and what they cost.

import type { Page } from "@playwright/test";
import { ladderBeaten } from "../../scripts/browser.ts";
import type { FrameLog } from "./probe.ts";
import {
  median,
  newPhone,
  press,
  type Rig,
  reaches,
  report,
  resume,
  rounded,
  withSites,
} from "./rig.ts";

const PLAY_MILLISECONDS = 6000;
const REST_MILLISECONDS = 1000;

/** Runs in the page. Aims without rest, and makes a move every second or so, in any game. */
async function playBusily(milliseconds: number): Promise<FrameLog[]> {
  const tap = (code: string): void => {
    for (const type of ["keydown", "keyup"]) {
      window.dispatchEvent(new KeyboardEvent(type, { code, key: code }));
    }
  };
  probe.frames.length = 0;
  const end = performance.now() + milliseconds;
  for (let step = 0; performance.now() < end; step++) {
    tap(step % 13 === 12 ? "Enter" : step % 10 < 5 ? "ArrowLeft" : "ArrowRight");
    await new Promise((resolve) => setTimeout(resolve, 75));
  }
  return probe.frames;
}

/** Long gaps are left out, so that a board that rests between two keys does not count as slow. */
function framesASecond(log: FrameLog[]): number {
  const gaps = log.slice(1).map(({ start }, index) => start - (log[index]?.start ?? 0));
  const moving = gaps.filter((gap) => gap < 5 * median(gaps));
  return rounded((1000 * moving.length) / moving.reduce((sum, gap) => sum + gap, 0));
}

function figuresOf(log: FrameLog[]): Record<string, number> {
  return {
    "frames a second": framesASecond(log),
    "script ms": rounded(median(log.map((frame) => frame.scriptMilliseconds)), 1),
    "draw calls": Math.max(...log.map((frame) => frame.drawCalls)),
  };
}

export function reportFrames(qualities: string[]): (rig: Rig) => Promise<void> {
  return (rig) =>
    withSites(
      rig,
      (folder) => ({ folder }),
      async (sites) => {
        const rows = [];
        for (const game of rig.games) {
          for (const quality of qualities) {
            for (const site of sites) {
              const page = await resume(site, game, 0.7, quality);
              const log = await page.evaluate(playBusily, PLAY_MILLISECONDS);
              rows.push({
                game: game.id,
                quality,
                site: site.folder,
                "canvas width": await page.locator("#surface canvas").getAttribute("width"),
                ...figuresOf(log),
              });
              await page.context().close();
            }
          }
        }
        report("A crowded board in play, at 390×844", rows);
      },
    );
}

/** Against the strongest rival, whose thinking shares the processor. */
export async function reportMatches(rig: Rig): Promise<void> {
  const rows = [];
  for (const game of ["tetra", "bubbles"]) {
    for (const [width, height] of [
      [390, 844],
      [1280, 720],
    ] as const) {
      const page = await newPhone(rig, ladderBeaten(game, 7));
      await page.setViewportSize({ width, height });
      await page.goto(`${rig.address}#/${game}/versus`);
      await reaches(page, "versus");
      await page.waitForTimeout(3000);
      await press(page, /^Play/);
      await reaches(page, "playing");
      const log = await page.evaluate(playBusily, PLAY_MILLISECONDS);
      const canvas = await page.locator("#surface canvas").getAttribute("width");
      rows.push({ game, size: `${width}×${height}`, "canvas width": canvas, ...figuresOf(log) });
      await page.context().close();
    }
  }
  report("Two boards in a match", rows);
}

async function framesAtRest(page: Page): Promise<number> {
  await page.waitForTimeout(3000);
  await page.evaluate(() => probe.frames.splice(0));
  await page.waitForTimeout(REST_MILLISECONDS);
  return page.evaluate(() => probe.frames.length);
}

/** Runs in the page. In which of the browser's frames after a key the picture is drawn. */
async function framesToPicture(): Promise<number> {
  probe.countFrames();
  await new Promise((resolve) => setTimeout(resolve, 100));
  probe.frames.length = 0;
  const before = probe.frameNumber;
  window.dispatchEvent(new KeyboardEvent("keydown", { code: "ArrowLeft", key: "ArrowLeft" }));
  window.dispatchEvent(new KeyboardEvent("keyup", { code: "ArrowLeft", key: "ArrowLeft" }));
  await new Promise((resolve) => setTimeout(resolve, 500));
  return (probe.frames[0]?.number ?? Number.NaN) - before;
}

export async function reportRest(rig: Rig): Promise<void> {
  const rows = [];
  for (const game of rig.games) {
    const page = await resume(rig, game, 0.3);
    const board = await framesAtRest(page);
    const inputToPicture = await page.evaluate(framesToPicture);
    await page.evaluate(() => {
      Object.defineProperty(document, "hidden", { value: true, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    });
    await reaches(page, "paused");
    const hidden = await framesAtRest(page);
    await page.keyboard.press("Escape");
    await reaches(page, "start");
    const start = await framesAtRest(page);
    await press(page, "Settings");
    const sheet = await framesAtRest(page);
    rows.push({ game: game.id, inputToPicture, board, hidden, start, sheet });
    await page.context().close();
  }
  report(
    "Frames from a key to its picture, and frames drawn in a second of being left alone",
    rows,
  );
}

/** The median of many short samples leaves out a save, and the compiler's own occasional needs. */
const SAMPLES = { count: 15, frames: 10 };

interface HeapNode {
  callFrame: { url: string; functionName: string };
  selfSize: number;
  children: HeapNode[];
}

/** What `script` allocates, apart from its handling of the pointer events that ask for frames. */
function bytesFrom({ callFrame, selfSize, children }: HeapNode, script: RegExp): number {
  if (callFrame.functionName === "hover") {
    return 0;
  }
  const own = script.test(callFrame.url) ? selfSize : 0;
  return children.reduce((sum, child) => sum + bytesFrom(child, script), own);
}

/** Runs in the page. Asks for a picture in every frame, as a mouse that hovers over the board does. */
async function hover(frames: number): Promise<void> {
  const surface = document.getElementById("surface");
  for (let frame = 0; frame < frames; frame++) {
    surface?.dispatchEvent(
      new PointerEvent("pointermove", { clientX: 200 + (frame % 2), clientY: 400 }),
    );
    await new Promise(requestAnimationFrame);
  }
}

export async function reportAllocation(rig: Rig): Promise<void> {
  const rows = [];
  for (const game of rig.games) {
    const page = await resume(rig, game, 0.3);
    await page.evaluate(() => probe.stopTiming());
    // Until it has been optimised, code boxes every fraction that it touches.
    await page.evaluate(hover, 300);
    const profiler = await page.context().newCDPSession(page);
    const samples: HeapNode[] = [];
    while (samples.length < SAMPLES.count) {
      await profiler.send("HeapProfiler.startSampling", {
        samplingInterval: 8,
        includeObjectsCollectedByMajorGC: true,
        includeObjectsCollectedByMinorGC: true,
      });
      await page.evaluate(hover, SAMPLES.frames);
      samples.push((await profiler.send("HeapProfiler.stopSampling")).profile.head);
    }
    const each = (script: RegExp): number =>
      rounded(median(samples.map((sample) => bytesFrom(sample, script))) / SAMPLES.frames);
    rows.push({ game: game.id, ours: each(/(index|display)-/), three: each(/three-/) });
    await page.context().close();
  }
  report("Bytes of JavaScript heap allocated in a steady frame", rows);
}

// Does the engine's slow work off the main thread, in copies of it: baking sounds, and thinking.
// The page starts its workers once and keeps them, so an update never takes this script away.

import { type Channels, Engine } from "./engine.ts";

export interface BakeOrder {
  type: "bake";
  module: WebAssembly.Module;
  /** An index into the catalogue, or -1 for the home page. */
  game: number;
  sounds: string[];
}

export interface BakedSound {
  game: number;
  sound: string;
  channels: Channels;
}

export type Order =
  BakeOrder | { type: "prepare"; module: WebAssembly.Module } | { type: "think"; question: string };

let latestBake: BakeOrder | undefined;
let thinker: Promise<Engine> | undefined;

async function bake(order: BakeOrder): Promise<void> {
  latestBake = order;
  // An engine of its own, since wasm memory never shrinks and a piece of music takes much.
  const engine = await Engine.create(order.module);
  for (const [index, sound] of order.sounds.entries()) {
    if (latestBake !== order) {
      return;
    }
    const baked: BakedSound = { game: order.game, sound, channels: engine.bake(order.game, index) };
    self.postMessage(baked, { transfer: baked.channels.map((channel) => channel.buffer) });
    // Lets a newer order in.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

self.onmessage = async ({ data: order }: MessageEvent<Order>): Promise<void> => {
  if (order.type === "bake") {
    await bake(order);
  } else if (order.type === "prepare") {
    thinker = Engine.create(order.module);
  } else {
    self.postMessage(await thinker?.then((engine) => engine.think(order.question)).catch(() => ""));
  }
};

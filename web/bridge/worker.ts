// Does the engine's slow work off the main thread, in a module of its own: baking sounds, and thinking.
// The page starts its workers once and keeps them, so an update never takes this script away.

import { type Channels, WorkerEngine } from "./worker-engine.ts";

export interface BakeOrder {
  type: "bake";
  /** An index into the catalogue, or -1 for the home page. */
  game: number;
  music: boolean;
}

export interface BakedSound {
  game: number;
  sound: string;
  channels: Channels;
}

export type Order = BakeOrder | { type: "think"; question: string };

/** An order, with the module that can carry it out. */
export type Parcel = Order & { module: WebAssembly.Module };

let latestBake: BakeOrder | undefined;
let thinker: Promise<WorkerEngine> | undefined;

async function bake(order: BakeOrder & Parcel): Promise<void> {
  latestBake = order;
  // An engine of its own, since wasm memory never shrinks and a piece of music takes much.
  const engine = await WorkerEngine.create(order.module);
  for (const [index, sound] of engine.sounds(order.game).entries()) {
    if (latestBake !== order || (sound === "music" && !order.music)) {
      return;
    }
    const baked: BakedSound = { game: order.game, sound, channels: engine.bake(order.game, index) };
    self.postMessage(baked, { transfer: baked.channels.map((channel) => channel.buffer) });
    // Lets a newer order in.
    await new Promise((resolve) => setTimeout(resolve));
  }
}

self.onmessage = async ({ data: order }: MessageEvent<Parcel>): Promise<void> => {
  if (order.type === "bake") {
    await bake(order);
  } else {
    thinker ??= WorkerEngine.create(order.module);
    self.postMessage(await thinker.then((engine) => engine.think(order.question)).catch(() => ""));
  }
};

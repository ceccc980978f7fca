// Bakes a game's sounds off the main thread, in its own copy of the engine.

import { type Channels, Engine } from "../bridge/engine.ts";

export interface BakeOrder {
  module: WebAssembly.Module;
  /** An index into the catalogue, or -1 for the home page. */
  game: number;
  sounds: string[];
}

export interface BakedSound {
  sound: string;
  channels: Channels;
}

self.onmessage = async ({ data: order }: MessageEvent<BakeOrder>): Promise<void> => {
  const engine = await Engine.create(order.module);
  for (const [index, sound] of order.sounds.entries()) {
    const baked: BakedSound = { sound, channels: engine.bake(order.game, index) };
    self.postMessage(baked, { transfer: baked.channels.map((channel) => channel.buffer) });
  }
  self.close();
};

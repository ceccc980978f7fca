// Does the engine's slow work off the main thread, in a module of its own: baking sounds, and thinking.
// The page starts its workers once and keeps them, so an update never takes this script away.

import { type Channels, WorkerEngine } from "./worker-engine.ts";

interface BakeOrder {
  type: "bake";
  /** An index into the catalogue, or -1 for the home page. */
  game: number;
  /** It comes back with each sound and bar, so that those of an earlier order can be told apart. */
  ticket: number;
}

/** For the next bar of the music of the game that was last baked. */
interface BarOrder {
  type: "bar";
  /** The last bar's channels, to be filled again. New ones would be a megabyte of garbage a second. */
  spent: BakedBar["channels"];
}

export interface BakedSound {
  ticket: number;
  sound: string;
  channels: Channels;
}

export interface BakedBar {
  ticket: number;
  /** From its start to the next one's. It is a little longer, and the two overlap. */
  samples: number;
  channels: Float32Array<ArrayBuffer>[];
}

export type Order = BakeOrder | BarOrder | { type: "think"; question: string };

/** An order, with the module that can carry it out. */
export type Parcel = Order & { module: WebAssembly.Module };

type Band = (order: BarOrder) => void;

let engine: Promise<WorkerEngine> | undefined;
let latestTicket: number | undefined;
let band: Promise<Band | undefined> | undefined;

function deliver(baked: BakedSound | BakedBar): void {
  self.postMessage(baked, { transfer: baked.channels.map((channel) => channel.buffer) });
}

/** Bakes the effects, which no bar may hold up, and returns what plays the music, if there is any. */
async function bake(baker: WorkerEngine, { game, ticket }: BakeOrder): Promise<Band | undefined> {
  for (const [index, sound] of baker.sounds(game).entries()) {
    deliver({ ticket, sound, channels: baker.bake(game, index) });
    // Lets a newer order in.
    await new Promise((resolve) => setTimeout(resolve));
    if (latestTicket !== ticket) {
      return undefined;
    }
  }
  const samples = baker.startMusic(game);
  return samples === 0
    ? undefined
    : ({ spent }) => deliver({ ticket, samples, channels: baker.playBar(spent) });
}

self.onmessage = async ({ data: order }: MessageEvent<Parcel>): Promise<void> => {
  engine ??= WorkerEngine.create(order.module);
  if (order.type === "bake") {
    latestTicket = order.ticket;
    band = engine.then((baker) => bake(baker, order));
  } else if (order.type === "bar") {
    (await band)?.(order);
  } else {
    self.postMessage(await engine.then((thinker) => thinker.think(order.question)).catch(() => ""));
  }
};

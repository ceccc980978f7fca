import type { CueMessage } from "../bridge/messages.ts";
import type { BakedBar, BakedSound } from "../bridge/worker.ts";
import { startWorker } from "../bridge/workers.ts";
import { toBuffer } from "./buffers.ts";
import { Music } from "./music.ts";
import { Speaker } from "./speaker.ts";

/** Has a worker make the sounds of the game that is open, and plays its cues and its music. */
export class Mixer {
  readonly music: Music;
  readonly #sampleRate: number;
  readonly #speaker = new Speaker(() => this.music.connect(this.#speaker.output));
  readonly #order = startWorker((baked: BakedSound | BakedBar) => this.#keep(baked));
  /** Each is missing until the worker has baked it. */
  readonly #effects = new Map<string, AudioBuffer>();
  #effectsLevel = 1;
  #ticket = 0;

  constructor(sampleRate: number) {
    this.#sampleRate = sampleRate;
    this.music = new Music(sampleRate, (spent) =>
      this.#order(
        { type: "bar", spent },
        spent.map(({ buffer }) => buffer),
      ),
    );
  }

  /** `game` is an index into the catalogue, or -1 for the home page. */
  load(game: number): void {
    this.#effects.clear();
    this.#order({ type: "bake", game, ticket: ++this.#ticket });
    this.music.reset();
  }

  play({ sound, gain, rate, delay }: CueMessage): void {
    const buffer = this.#effects.get(sound);
    const output = this.#speaker.output;
    // Cues given to a stopped context would all burst out together when it starts.
    if (buffer === undefined || output?.context.state !== "running") {
      return;
    }
    const source = new AudioBufferSourceNode(output.context, { buffer, playbackRate: rate });
    source
      .connect(new GainNode(output.context, { gain: gain * this.#effectsLevel }))
      .connect(output.input);
    source.start(output.context.currentTime + delay);
  }

  setEffectsLevel(level: number): void {
    this.#effectsLevel = level;
  }

  /** For when music and effects are both switched off. */
  setMuted(muted: boolean): void {
    this.#speaker.setMuted(muted);
  }

  #keep(baked: BakedSound | BakedBar): void {
    if (baked.ticket !== this.#ticket) {
      return;
    }
    if ("sound" in baked) {
      this.#effects.set(baked.sound, toBuffer(baked.channels, this.#sampleRate));
    } else {
      this.music.add(baked);
    }
  }
}

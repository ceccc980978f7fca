import type { CueMessage } from "../bridge/messages.ts";
import type { BakeOrder } from "../bridge/worker.ts";
import { SoundBank } from "./sound-bank.ts";
import { Speaker } from "./speaker.ts";

const MUSIC = "music";
const FADE_SECONDS = 0.4;

/** Plays cues, and loops the game's music. */
export class Mixer {
  readonly #bank: SoundBank;
  readonly #speaker: Speaker;
  #musicLevel = 0;
  #effectsLevel = 1;
  #tempo = 1;
  #music: { source: AudioBufferSourceNode; volume: GainNode } | undefined;

  constructor(sampleRate: number) {
    this.#bank = new SoundBank(sampleRate, () => this.#updateMusic());
    this.#speaker = new Speaker(() => {
      this.#music = undefined;
      this.#updateMusic();
    });
  }

  load(order: BakeOrder): void {
    this.#bank.load(order);
    this.#tempo = 1;
    this.#updateMusic();
  }

  play({ sound, gain, rate, delay }: CueMessage): void {
    const buffer = this.#bank.get(sound);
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

  /** From 0, which stops the music, to 1. */
  setMusicLevel(level: number): void {
    this.#musicLevel = level;
    this.#updateMusic();
  }

  setEffectsLevel(level: number): void {
    this.#effectsLevel = level;
  }

  /** For when music and effects are both switched off. */
  setMuted(muted: boolean): void {
    this.#speaker.setMuted(muted);
  }

  setTempo(tempo: number): void {
    if (tempo !== this.#tempo) {
      this.#tempo = tempo;
      this.#updateMusic();
    }
  }

  #updateMusic(): void {
    const output = this.#speaker.output;
    if (output === undefined) {
      return;
    }
    const buffer = this.#musicLevel > 0 ? this.#bank.get(MUSIC) : undefined;
    const now = output.context.currentTime;
    const fadeTo = (level: number): void => {
      this.#music?.volume.gain.setTargetAtTime(level, now, FADE_SECONDS / 5);
    };

    if (this.#music !== undefined && this.#music.source.buffer !== buffer) {
      fadeTo(0);
      this.#music.source.stop(now + FADE_SECONDS);
      this.#music = undefined;
    }
    if (this.#music === undefined && buffer !== undefined) {
      const source = new AudioBufferSourceNode(output.context, { buffer, loop: true });
      const volume = new GainNode(output.context, { gain: 0 });
      source.connect(volume).connect(output.input);
      source.start();
      this.#music = { source, volume };
    }
    this.#music?.source.playbackRate.setValueAtTime(this.#tempo, now);
    fadeTo(this.#musicLevel);
  }
}

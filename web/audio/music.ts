import type { HudMessage } from "../bridge/messages.ts";
import type { BakedBar } from "../bridge/worker.ts";
import { toBuffer } from "./buffers.ts";
import type { Output } from "./speaker.ts";

/** With the one that is playing. The page may then stall for two bars before the music does. */
const BARS_IN_HAND = 3;
const BEATS_IN_BAR = 4;
/** A layer outlasts its reason by this, and to the end of that bar, so that it cannot flutter. */
const LINGERING_BARS = 1.5;
const FADE_SECONDS = 0.4;
/** The audio thread may be this far past the clock that the page reads. */
const NOTICE_SECONDS = 0.05;

type Mood = Pick<HudMessage, "tempo" | "inDanger" | "onAStreak">;
const CALM: Mood = { tempo: 1, inDanger: false, onAStreak: false };

interface Bar {
  buffer: AudioBuffer;
  /** From when it has been given its time on the audio clock. */
  source?: AudioBufferSourceNode | undefined;
  start: number;
}

/** What bars are played through. */
interface Desk {
  context: AudioContext;
  input: AudioNode;
  layers: { gain: AudioParam; isOn: boolean }[];
  volume: AudioParam;
}

/**
 * Plays bars end to end as the worker makes them. The end of one orders another, so the music runs
 * on the audio clock alone: it needs no frames or timers, and costs nothing while the clock stands.
 */
export class Music {
  readonly #sampleRate: number;
  readonly #orderBar: (spent: BakedBar["channels"]) => void;
  #output: Output | undefined;
  #desk: Desk | undefined;
  #bars: Bar[] = [];
  #spares: AudioBuffer[] = [];
  /** What the next bar will come in. There is none while it is on order. */
  #spent: BakedBar["channels"] | undefined;
  #barSamples = 0;
  #level = 0;
  #inPlay = false;
  #mood = CALM;

  constructor(sampleRate: number, orderBar: (spent: BakedBar["channels"]) => void) {
    this.#sampleRate = sampleRate;
    this.#orderBar = orderBar;
  }

  /** For another game's music. */
  reset(): void {
    this.#stop();
    this.#bars = [];
    this.#spares = [];
    this.#spent = [];
    this.#mood = CALM;
    this.#update();
  }

  /** On a new output it goes on from the start of the bar that it was in. */
  connect(output: Output | undefined): void {
    this.#stop();
    this.#output = output;
    this.#update();
  }

  /** From 0, which stops it, to 1. Out of play it has only its calm layer. */
  setLevel(level: number, inPlay: boolean): void {
    this.#level = level;
    this.#inPlay = inPlay;
    if (level === 0) {
      this.#stop();
    }
    this.#desk?.volume.setTargetAtTime(level, this.#desk.context.currentTime, FADE_SECONDS / 5);
    this.#update();
  }

  follow(mood: Mood): void {
    if (mood.tempo !== this.#mood.tempo) {
      this.#retime(mood.tempo);
    }
    this.#mood = mood;
    this.#update();
  }

  add({ channels, samples }: BakedBar): void {
    this.#bars.push({ buffer: toBuffer(channels, this.#sampleRate, this.#spares.pop()), start: 0 });
    this.#barSamples = samples;
    this.#spent = channels;
    this.#update();
  }

  get #barSeconds(): number {
    return this.#barSamples / this.#sampleRate / this.#mood.tempo;
  }

  #update(): void {
    if (this.#level === 0) {
      return;
    }
    if (this.#spent !== undefined && this.#bars.length < BARS_IN_HAND) {
      this.#orderBar(this.#spent);
      this.#spent = undefined;
    }
    const [first] = this.#bars;
    if (first === undefined || this.#output === undefined) {
      return;
    }
    this.#desk ??= createDesk(this.#output, first.buffer.numberOfChannels, this.#level);
    const now = this.#desk.context.currentTime;
    const soon = now + NOTICE_SECONDS;
    let next = 0;
    for (const bar of this.#bars) {
      if (bar.source === undefined) {
        this.#schedule(this.#desk, bar, next > now ? next : soon);
      }
      next = bar.start + this.#barSeconds;
    }
    this.#fadeLayers(this.#desk, first.start, soon);
  }

  #schedule({ context, input }: Desk, bar: Bar, start: number): void {
    const { buffer } = bar;
    bar.start = start;
    bar.source = new AudioBufferSourceNode(context, { buffer, playbackRate: this.#mood.tempo });
    bar.source.connect(input);
    bar.source.start(start);
    bar.source.onended = (): void => {
      this.#bars = this.#bars.filter((other) => other !== bar);
      this.#spares.push(buffer);
      this.#update();
    };
  }

  /** A layer comes in on the next beat, and goes out over a bar. */
  #fadeLayers({ layers }: Desk, barLine: number, soon: number): void {
    const bar = this.#barSeconds;
    const beat = bar / BEATS_IN_BAR;
    const roundUp = (time: number, step: number): number =>
      barLine + Math.ceil((time - barLine) / step) * step;
    const wanted = [this.#mood.inDanger, this.#mood.onAStreak];
    for (const [index, layer] of layers.entries()) {
      const isOn = this.#inPlay && wanted[index] === true;
      if (isOn && !layer.isOn) {
        layer.gain.cancelScheduledValues(soon).setTargetAtTime(1, roundUp(soon, beat), beat / 3);
      } else if (layer.isOn && !isOn) {
        layer.gain.setTargetAtTime(0, roundUp(soon + LINGERING_BARS * bar, bar), bar / 3);
      }
      layer.isOn = isOn;
    }
  }

  /** The bar that is playing changes speed, and those after it are taken back for new times. */
  #retime(tempo: number): void {
    const soon = (this.#desk?.context.currentTime ?? 0) + NOTICE_SECONDS;
    for (const bar of this.#bars) {
      if (bar.start > soon) {
        takeBack(bar, 0);
      } else {
        bar.source?.playbackRate.setValueAtTime(tempo, soon);
        bar.start = soon - ((soon - bar.start) * this.#mood.tempo) / tempo;
      }
    }
  }

  #stop(): void {
    const now = this.#desk?.context.currentTime ?? 0;
    this.#desk?.volume.setTargetAtTime(0, now, FADE_SECONDS / 5);
    this.#desk = undefined;
    for (const bar of this.#bars) {
      takeBack(bar, now + FADE_SECONDS);
    }
  }
}

function takeBack(bar: Bar, when: number): void {
  if (bar.source !== undefined) {
    bar.source.onended = null;
    bar.source.stop(when);
    bar.source = undefined;
  }
}

/** A bar has two channels for each layer, of which the first is always heard. */
function createDesk({ context, input }: Output, channels: number, level: number): Desk {
  const splitter = new ChannelSplitterNode(context, { numberOfOutputs: channels });
  const volume = new GainNode(context, { gain: 0 });
  volume.gain.setTargetAtTime(level, context.currentTime, FADE_SECONDS / 5);
  volume.connect(input);
  const layers = Array.from({ length: channels / 2 }, (_, index) => {
    const pair = new ChannelMergerNode(context, { numberOfInputs: 2 });
    const fader = new GainNode(context, { gain: index === 0 ? 1 : 0 });
    splitter.connect(pair, 2 * index, 0);
    splitter.connect(pair, 2 * index + 1, 1);
    pair.connect(fader).connect(volume);
    return { gain: fader.gain, isOn: false };
  });
  return { context, input: splitter, layers: layers.slice(1), volume: volume.gain };
}

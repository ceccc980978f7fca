import type { Frame } from "../bridge/engine.ts";
import type { Catalogue, Scenery, Tier, Viewport } from "../bridge/messages.ts";
import type { Atlas } from "./atlas.ts";
import { probeDevice } from "./device.ts";
import { Governor } from "./governor.ts";
import { Painter } from "./painter.ts";
import { automaticTier, chosenQuality, type Device, pixelRatio, TIERS } from "./tiers.ts";

/** After two crashes of the GPU, Chromium refuses a site its contexts for up to two minutes. */
const RETRY_MILLISECONDS = 2000;

/** A page that was loaded during such a spell cannot tell it from a browser with no WebGL 2. */
const REFUSALS = {
  fromTheStart: { title: "trouble.no-graphics", text: "trouble.no-graphics-text" },
  afterDrawing: { title: "trouble.waiting", text: "trouble.waiting-text" },
};

export interface DisplayEvents {
  /** The context was lost. The next `draw` starts afresh. */
  lost(): void;
  /** The browser gives no context, and the messages with these ids say so. */
  unavailable(title: string, text: string): void;
  /** It gives them again, and a frame should be drawn. */
  available(): void;
}

/**
 * Keeps a working canvas in `surface`. Antialiasing is fixed when a context is made, and a restored
 * context has lost its render targets, so a new tier and a lost context both get a new painter.
 * Changes wait for the next `draw`, which means that the home page never starts WebGL.
 */
export class Display {
  readonly #surface: HTMLElement;
  readonly #layout: Catalogue;
  readonly #atlas: Atlas;
  readonly #events: DisplayEvents;

  #device: Device | undefined;
  #governor: Governor | undefined;
  #quality: Tier | "auto" = "auto";
  #inPlay = false;
  #ratio = 1;
  #drew = false;
  #scenery: Scenery | undefined;
  #changed = false;
  #retry: number | undefined;
  #current: { painter: Painter; tier: Tier; scenery?: Scenery; size?: string } | undefined;

  constructor(surface: HTMLElement, layout: Catalogue, atlas: Atlas, events: DisplayEvents) {
    this.#surface = surface;
    this.#layout = layout;
    this.#atlas = atlas;
    this.#events = events;
  }

  setQuality(quality: Tier | "auto"): void {
    this.#quality = chosenQuality(location.search, quality);
    this.#changed = true;
  }

  setScenery(scenery: Scenery): void {
    this.#scenery = scenery;
    this.#changed = true;
  }

  /** That phrase has changed; or with none, the language. */
  repaintAtlas(place?: number): void {
    this.#current?.painter.patchAtlas(
      place === undefined
        ? { canvas: this.#atlas.paint(), x: 0, y: 0 }
        : this.#atlas.paintPhrase(place),
    );
  }

  resize(): void {
    this.#changed = true;
  }

  /** While a game moves, nothing but the resolution changes by itself. */
  setInPlay(inPlay: boolean): void {
    this.#inPlay = inPlay;
    // A key can resume a game that has no picture, which must then be stopped again.
    this.#changed ||= inPlay && this.#current === undefined;
  }

  /** Takes the time from one frame to the next, in whole milliseconds. */
  noteFrame(milliseconds: number): void {
    if (
      this.#drew &&
      this.#quality === "auto" &&
      this.#governor?.noteFrame(milliseconds, this.#ratio)
    ) {
      this.#changed = true;
    }
  }

  draw(frame: Frame): void {
    if (!this.#inPlay && this.#governor?.usePause()) {
      this.#changed = true;
    }
    if (this.#changed) {
      this.#changed = false;
      this.#catchUp();
    }
    this.#drew = this.#current?.painter.draw(frame) === true;
  }

  /** Draws a frame at another size, and copies it at once, before the browser clears the buffer. */
  photograph(frame: Frame, { width, height }: Viewport, ratio: number): HTMLCanvasElement {
    const copy = document.createElement("canvas");
    Object.assign(copy, { width: width * ratio, height: height * ratio });
    if (this.#current !== undefined) {
      const { painter } = this.#current;
      painter.setSize(width, height, ratio);
      painter.draw(frame);
      copy.getContext("2d")?.drawImage(painter.canvas, 0, 0);
      this.#current.size = "";
      this.#changed = true;
    }
    return copy;
  }

  #catchUp(): void {
    this.#device ??= probeDevice();
    this.#governor ??= this.#device && new Governor(automaticTier(this.#device));
    const governor = this.#quality === "auto" ? this.#governor : undefined;
    const tier = this.#quality === "auto" ? governor?.tier : this.#quality;
    if (tier !== undefined && this.#device !== undefined && tier !== this.#current?.tier) {
      this.#replacePainter(tier);
    }
    const current = this.#current;
    if (current === undefined || this.#device === undefined) {
      const { title, text } = REFUSALS[this.#device ? "afterDrawing" : "fromTheStart"];
      this.#keepTrying();
      this.#events.unavailable(title, text);
      return;
    }

    const { clientWidth, clientHeight } = this.#surface;
    const usual = pixelRatio(current.tier, this.#device, devicePixelRatio);
    const ratio = Math.min(usual, governor?.mostRatio ?? usual);
    this.#ratio = ratio;
    const size = `${clientWidth} ${clientHeight} ${ratio}`;
    if (size !== current.size) {
      current.size = size;
      current.painter.setSize(clientWidth, clientHeight, ratio);
    }
    if (this.#scenery !== undefined && this.#scenery !== current.scenery) {
      current.scenery = this.#scenery;
      current.painter.setScenery(this.#scenery);
    }
  }

  #keepTrying(): void {
    this.#retry ??= window.setInterval(() => {
      if (probeDevice() !== undefined) {
        window.clearInterval(this.#retry);
        this.#retry = undefined;
        this.#changed = true;
        this.#events.available();
      }
    }, RETRY_MILLISECONDS);
  }

  #replacePainter(tier: Tier): void {
    this.#discardPainter();
    let painter: Painter;
    try {
      painter = new Painter(
        this.#layout,
        TIERS[tier],
        this.#atlas,
        this.#device?.software === true,
      );
    } catch {
      return;
    }
    this.#current = { painter, tier };
    painter.canvas.dataset.tier = tier;
    painter.canvas.addEventListener("webglcontextlost", () => {
      if (painter === this.#current?.painter) {
        this.#discardPainter();
        this.#changed = true;
        this.#events.lost();
      }
    });
    this.#surface.replaceChildren(painter.canvas);
  }

  #discardPainter(): void {
    const painter = this.#current?.painter;
    this.#current = undefined;
    painter?.dispose();
  }
}

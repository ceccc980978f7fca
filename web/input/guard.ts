// Input that was meant for one screen never acts on the next.
//
// It stands in the page and not in the engine, which never hears of the keys and taps that work a
// link, a text box or the focus. It stops only a repeat of what the player was doing, so any other
// key, and a tap anywhere else, acts at once.

/** The longest pause within a double tap. */
const ECHO_MILLISECONDS = 300;
/** Someone who is still tapping this long after asking for a board means to play on it. */
const PATIENCE_MILLISECONDS = 1000;
/** Drumming has stopped after two missed beats, within these bounds. */
const QUIET_MILLISECONDS = { least: 400, most: 1000 };
/** A key is being drummed on if it comes twice among this many. */
const DRUM_KEYS = 5;
const SPOT_RADIUS_PIXELS = 40;

const PRESSING_KEYS = new Set(["Space", "Enter", "NumpadEnter", "GamepadA"]);
const LATE_KEYS = ["Space", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "GamepadA"];

interface MenuRequest {
  fromPlay: boolean;
  key: string | undefined;
  spared: boolean;
}

export class Guard {
  /** Takes stray taps by lying over them, so a tool that waits for a button to be clear still works. */
  readonly #shield = document.createElement("div");
  /** When each key last went down on this screen. */
  readonly #pressed = new Map<string, number>();
  /** The last few of them, in order. */
  #latest: string[] = [];
  #tap = { x: 0, y: 0, time: Number.NEGATIVE_INFINITY };
  #beat = { time: Number.NEGATIVE_INFINITY, gap: 0 };

  /** Keys that are stopped, and those that pass but show that the player is still drumming. */
  #stray = new Set<string>();
  #drummed = new Set<string>();
  #quiet: () => number = () => 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor() {
    const shield = this.#shield;
    Object.assign(shield, { className: "shield", hidden: true });
    document.body.append(shield);
    shield.addEventListener("pointerdown", () => this.#prolong());
    // The focus stays where the new screen has put it.
    shield.addEventListener("mousedown", (event) => event.preventDefault());
    const noteTap = ({ clientX, clientY }: PointerEvent): void => {
      this.#tap = { x: clientX, y: clientY, time: performance.now() };
    };
    window.addEventListener("pointerup", noteTap, { capture: true });
    window.addEventListener("pointerdown", () => this.#noteBeat(), { capture: true });
  }

  /** Call it as a key goes down, but not as it repeats. */
  admits(code: string): boolean {
    this.#noteBeat();
    if (this.#stray.has(code)) {
      this.#prolong();
      return false;
    }
    if (!this.#drummed.has(code)) {
      this.#stray.clear();
    }
    this.#pressed.set(code, performance.now());
    this.#latest = [...this.#latest, code].slice(-DRUM_KEYS);
    return true;
  }

  /** The player has asked for a menu, by a tap or by `key`, which may be `spared` to close it. */
  openMenu({ fromPlay, key, spared }: MenuRequest): void {
    // Whoever has turned to another key has finished with the last, unless they are drumming.
    const recent = this.#recentKeys().filter(
      (code) =>
        key === undefined ||
        code === key ||
        this.#latest.indexOf(code) < this.#latest.lastIndexOf(code),
    );
    this.#raise(
      recent.filter((code) => PRESSING_KEYS.has(code) && !(spared && code === key)),
      fromPlay ? () => this.#twoBeats() : () => ECHO_MILLISECONDS,
    );
    this.#drummed = new Set(fromPlay ? recent : []);
    this.#pressed.clear();
  }

  openBoard(): void {
    this.#raiseOnBoard(this.#recentKeys().filter((code) => PRESSING_KEYS.has(code)));
    this.#pressed.clear();
  }

  /** A tool has been picked, used or put away, by a tap or else by this key. */
  useTool(code: string | undefined): void {
    this.#raiseOnBoard(code === undefined || code === "Escape" ? [] : [code]);
  }

  /** A game has ended, and a screen has come that nobody asked for. */
  surprise(): void {
    const playedWith = [...this.#pressed.keys()].filter((code) => code !== "Escape");
    this.#raise([...LATE_KEYS, ...playedWith], () => this.#twoBeats());
    this.#cover("inset: 0");
    this.#pressed.clear();
  }

  #recentKeys(): string[] {
    const since = performance.now() - QUIET_MILLISECONDS.most;
    return [...this.#pressed].flatMap(([code, time]) => (time > since ? [code] : []));
  }

  #raiseOnBoard(keys: string[]): void {
    const end = performance.now() + PATIENCE_MILLISECONDS;
    this.#raise(keys, () => Math.min(ECHO_MILLISECONDS, end - performance.now()));
  }

  #raise(keys: string[], quiet: () => number): void {
    this.#stray = new Set(keys);
    this.#drummed.clear();
    this.#quiet = quiet;
    this.#shield.hidden = true;
    const { x, y, time } = this.#tap;
    if (performance.now() - time < QUIET_MILLISECONDS.most) {
      const reach = SPOT_RADIUS_PIXELS;
      this.#cover(
        `left: ${x - reach}px; top: ${y - reach}px; padding: ${reach}px; border-radius: 50%`,
      );
    }
    this.#prolong();
  }

  #cover(place: string): void {
    this.#shield.style.cssText = place;
    this.#shield.hidden = false;
  }

  #prolong(): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#stray.clear();
      this.#shield.hidden = true;
    }, this.#quiet());
  }

  #noteBeat(): void {
    const time = performance.now();
    this.#beat = { time, gap: time - this.#beat.time };
  }

  #twoBeats(): number {
    const { least, most } = QUIET_MILLISECONDS;
    const { time, gap } = this.#beat;
    const isDrumming = gap < most && performance.now() - time < most;
    return isDrumming ? Math.min(Math.max(2 * gap, least), most) : least;
  }
}

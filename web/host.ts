import { Mixer } from "./audio/mixer.ts";
import type { Engine } from "./bridge/engine.ts";
import type { GameCode } from "./bridge/game-code.ts";
import type {
  BaseScreen,
  Catalogue,
  Message,
  Request,
  ScreenMessage,
  Text,
} from "./bridge/messages.ts";
import { Thinker } from "./bridge/thinker.ts";
import { download, FileOpener, passOn } from "./files.ts";
import { FrameLoop } from "./frame-loop.ts";
import { listenToAttention, listenToCalendar, listenToMotionSetting } from "./input/attention.ts";
import { Changes, isBoard } from "./input/changes.ts";
import { listenToGamepads } from "./input/gamepad.ts";
import { Guard } from "./input/guard.ts";
import { describeHardware } from "./input/hardware.ts";
import { listenToKeys } from "./input/keyboard.ts";
import { listenToPointers } from "./input/pointer.ts";
import { measureViewport } from "./input/viewport.ts";
import type { Switcher } from "./language/switcher.ts";
import { Offline } from "./offline.ts";
import type { Atlas } from "./render/atlas.ts";
import type { Display } from "./render/display.ts";
import { currentRoute } from "./routes.ts";
import type { Page } from "./screens/page.tsx";
import type { Trail } from "./trail.ts";
import { vibrate } from "./vibration.ts";
import { WakeLock } from "./wake-lock.ts";

const MUSIC_LEVELS: Record<BaseScreen, number> = {
  home: 0,
  start: 0.8,
  journey: 0.8,
  versus: 0.8,
  ready: 1,
  playing: 1,
  paused: 0.4,
  ending: 0.1,
  results: 0.5,
  watching: 0.8,
  review: 0.5,
};

/** These cover the canvas. */
const UNDRAWN_SCREENS = new Set<BaseScreen>(["home", "journey", "versus"]);
const STILL_SCREENS = new Set<BaseScreen>([...UNDRAWN_SCREENS, "start", "paused", "results"]);

export interface Parts {
  catalogue: Catalogue;
  code: GameCode;
  engine: Engine;
  atlas: Atlas;
  page: Page;
  trail: Trail;
  switcher: Switcher;
  /** Handed in because it brings Three.js, which downloads apart from the rest. */
  Display: typeof Display;
}

/** Carries the browser's events to the engine, and the engine's frames and messages back. */
export class Host {
  readonly #parts: Parts;
  readonly #display: Display;
  readonly #mixer: Mixer;
  readonly #loop = new FrameLoop((last, now) => this.#drawFrame(last, now));
  readonly #thinker: Thinker;
  readonly #offline = new Offline();
  readonly #wakeLock = new WakeLock();
  readonly #files: FileOpener;
  readonly #guard = new Guard();
  readonly #changes = new Changes(this.#guard);
  #base: BaseScreen = "home";
  #screen: ScreenMessage | undefined;
  #musicVolume = 0;
  #sharing = false;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#mixer = new Mixer(parts.catalogue.sampleRate);
    this.#thinker = new Thinker((text) => this.#send({ type: "answer", text }));
    this.#display = new parts.Display(parts.page.surface, parts.catalogue, parts.atlas, {
      lost: () => this.#send({ type: "pause" }),
      unavailable: (title, text) => {
        this.#send({ type: "pause" });
        parts.page.showTrouble(title, text);
      },
      available: () => {
        parts.page.hideTrouble();
        this.#send(measureViewport(parts.page.surface));
      },
    });
    this.#files = new FileOpener(parts.catalogue.mostFileBytes, {
      opened: (bytes) =>
        this.#withCodeOf(undefined, () => {
          parts.engine.openFile(bytes);
          this.#catchUp();
        }),
      failed: () =>
        parts.page.show([{ type: "notice", text: ["file.unreadable"], stays: "onThisScreen" }]),
    });
  }

  start(): void {
    const { catalogue, engine, page, trail } = this.#parts;
    const [seed = 0n] = crypto.getRandomValues(new BigUint64Array(1));
    engine.start(seed);
    page.connect(this.#send);

    const followRoute = (): void => this.#send({ type: "route", ...currentRoute(catalogue.games) });
    trail.connect({
      moved: followRoute,
      back: () => this.#send({ type: "back" }),
      returned: () => this.#allowUpdate(),
    });
    followRoute();
    this.#send({ type: "font", advances: this.#parts.atlas.advances() });
    this.#send(describeHardware());
    listenToMotionSetting(this.#send);
    new ResizeObserver(() => {
      this.#display.resize();
      this.#send(measureViewport(page.surface));
    }).observe(page.surface);

    listenToAttention(this.#send);
    listenToCalendar(this.#send);
    listenToKeys(this.#send, this.#guard, () => this.#screen);
    listenToGamepads(this.#send, this.#guard, () => isBoard(this.#screen));
    listenToPointers(page.surface, (action, event) => {
      const { pointerId, pointerType, clientX, clientY, timeStamp } = event;
      if (this.#base === "playing" || this.#screen?.takesMoves) {
        engine.pointer(action, pointerId, pointerType === "touch", clientX, clientY, timeStamp);
        this.#catchUp();
      }
    });
    // A failure is told only if the player comes to want what is missing.
    this.#parts.code.fetch().catch(() => undefined);
    void this.#offline.start();
  }

  /** The language has changed, and with it the board's words and perhaps its room. */
  reword(): void {
    const { atlas, page } = this.#parts;
    this.#display.repaintAtlas();
    this.#send({ type: "font", advances: atlas.advances() });
    for (const [place, text] of atlas.phrases) {
      this.#send({ type: "painted", place, width: atlas.widthOf(text) });
    }
    this.#send(measureViewport(page.surface));
  }

  #paintPhrase(place: number, text: Text): void {
    const { atlas, engine } = this.#parts;
    atlas.phrases.set(place, text);
    this.#display.repaintAtlas(place);
    engine.request({ type: "painted", place, width: atlas.widthOf(text) });
    this.#loop.wake();
  }

  readonly #send = (request: Request): void => {
    const game = request.type === "route" ? request.game : "";
    this.#withCodeOf(request.type === "mission" ? undefined : game, () => this.#obey(request));
  };

  #obey(request: Request): void {
    this.#parts.engine.request(request);
    this.#catchUp(request.type === "key" ? request.code : undefined);
  }

  /** Early in a first visit a game may still be on its way. With no game, every part is meant. */
  #withCodeOf(game: string | undefined, act: () => void): void {
    const { code, page } = this.#parts;
    if (code.has(game)) {
      act();
    } else {
      code
        .fetch(game)
        .then(act, (error: unknown) =>
          page.showTrouble("trouble.no-start", "trouble.no-start-text", String(error)),
        );
    }
  }

  #catchUp(key?: string): void {
    this.#deliverMessages(key);
    this.#loop.wake();
  }

  #drawFrame(lastMilliseconds: number | undefined, milliseconds: number): boolean {
    if (UNDRAWN_SCREENS.has(this.#base)) {
      return false;
    }
    const { engine } = this.#parts;
    if (lastMilliseconds !== undefined) {
      this.#display.noteFrame((milliseconds | 0) - (lastMilliseconds | 0));
    }
    const wantsMore = engine.advance(lastMilliseconds, milliseconds);
    this.#display.draw(engine.frame());
    this.#deliverMessages();
    return wantsMore;
  }

  /** `key` is the code of the key that has caused them, if one has. */
  #deliverMessages(key?: string): void {
    const { engine, page } = this.#parts;
    const messages = engine.takeMessages();
    if (messages.length === 0) {
      return;
    }
    for (const message of messages) {
      this.#deliver(message);
      this.#wakeLock.follow(message);
    }
    const hasNewLayout = page.show(messages);
    this.#changes.note(messages, key);
    if (hasNewLayout) {
      const level = this.#musicVolume * MUSIC_LEVELS[this.#base];
      this.#mixer.music.setLevel(level, !STILL_SCREENS.has(this.#base));
      this.#send(measureViewport(page.surface));
    }
  }

  #followScreen(screen: ScreenMessage): void {
    const { base, route, depth } = screen;
    this.#screen = screen;
    this.#base = base;
    this.#parts.trail.follow(route, depth);
    this.#display.setInPlay(!STILL_SCREENS.has(base));
    this.#allowUpdate();
  }

  #allowUpdate(): void {
    const { name, unsaved } = this.#screen ?? {};
    this.#offline.allowUpdate(name === "home" && unsaved !== true && this.#parts.trail.isAtHome);
  }

  /** The board is drawn afresh at the picture's size, and so is as sharp from any screen. */
  async #sharePicture(): Promise<void> {
    const { paintPicture, PIXEL_RATIO, VIEWPORT } = await import("./screens/picture.ts");
    const { engine, page } = this.#parts;
    const { menu, result, route = "" } = this.#screen ?? {};
    if (menu === undefined || result === undefined) {
      return;
    }
    engine.request(VIEWPORT);
    engine.advance(undefined, performance.now());
    const board = this.#display.photograph(engine.frame(), VIEWPORT, PIXEL_RATIO);
    this.#send(measureViewport(page.surface));
    const picture = await paintPicture(menu.title, result, board);
    await passOn(new File([picture], `quintet-${route.split("/")[0]}.png`, { type: picture.type }));
  }

  readonly #sayNotSaved = (): void => {
    this.#parts.page.show([{ type: "notice", text: ["file.not-saved"], stays: "untilDismissed" }]);
  };

  #deliver(message: Message): void {
    const { catalogue } = this.#parts;
    switch (message.type) {
      case "game": {
        const game = catalogue.games.findIndex(({ id }) => id === message.id);
        this.#mixer.load(game);
        break;
      }
      case "scenery":
        this.#display.setScenery(message);
        break;
      case "preferences":
        // Squared, since the ear hears ratios.
        this.#musicVolume = message.music ** 2;
        this.#mixer.setEffectsLevel(message.effects ** 2);
        this.#mixer.setMuted(message.music === 0 && message.effects === 0);
        this.#display.setQuality(message.quality);
        this.#parts.switcher.follow(message.language);
        break;
      case "phrase":
        this.#paintPhrase(message.place, message.text);
        break;
      case "screen":
        this.#followScreen(message);
        break;
      case "question":
        this.#thinker.ask(message.text);
        break;
      case "download":
        download(message.name, message.text).catch(this.#sayNotSaved);
        break;
      case "picture":
        // A second tap must not make a second file.
        if (!this.#sharing) {
          this.#sharing = true;
          this.#sharePicture()
            .catch(this.#sayNotSaved)
            .finally(() => {
              this.#sharing = false;
            });
        }
        break;
      case "chooseFile":
        this.#files.choose();
        break;
      case "cue":
        this.#mixer.play(message);
        break;
      case "vibrate":
        vibrate(message.pattern);
        break;
      case "hud":
        this.#mixer.music.follow(message);
        break;
      case "notice":
        break;
    }
  }
}

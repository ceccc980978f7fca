import { render } from "preact";
import type {
  HudMessage,
  Message,
  NoticeMessage,
  ScreenMessage,
  Send,
} from "../bridge/messages.ts";
import { word } from "../language/words.ts";
import { Missions, NextMission } from "./aims.tsx";
import { applyBackdrop } from "./backdrop.ts";
import { offerCredits } from "./credits.ts";
import { steerByArrows, updateHome, wordHome } from "./home.ts";
import { offerToInstall } from "./install.ts";
import { type PageState, Screens } from "./screens.tsx";
import { applyTheme } from "./theme.ts";
import { surviveTranslation } from "./translation.ts";

function element(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (found === null) {
    throw new Error(`The page has no #${id}.`);
  }
  return found;
}

/** The parts of a HUD that take up room. */
function outline(hud: HudMessage | undefined): string {
  return hud === undefined
    ? ""
    : [
        hud.preview,
        hud.stats[0]?.label,
        hud.pad[0]?.label,
        !hud.transport,
        !hud.level,
        !hud.match,
        hud.buttons[0]?.label === "",
      ].join();
}

const CUT_MILLISECONDS = 240;
const STAY_MILLISECONDS: Partial<Record<NoticeMessage["stays"], number>> = {
  aGlance: 2600,
  aMoment: 4000,
};

/** Screens with the same scene show the same picture. */
function sceneOf(screen: ScreenMessage | undefined): string {
  const base = screen?.base ?? "home";
  return ["home", "start", "journey", "versus", "watching", "review"].includes(base) ? base : "run";
}

/** The DOM: it shows what the engine's messages say. */
export class Page {
  /** Lies under every screen. It holds the canvas, and takes the gestures that play a game. */
  readonly surface = element("surface");

  readonly #home = element("home");
  readonly #missions = element("missions");
  readonly #nextMission = element("next-mission");
  readonly #screens = element("screens");
  readonly #state: PageState = { keys: [], notices: [] };
  #send: Send = () => undefined;

  constructor() {
    offerToInstall(element("install"), element("install-advice"));
    offerCredits(element("credits"), element("credits-text"));
    surviveTranslation();
  }

  connect(send: Send): void {
    this.#send = send;
    steerByArrows(this.#home);
  }

  /** Until the engine has come, a game's address shows that it is on its way. */
  showLoading(loading: boolean): void {
    this.#name(loading ? "loading" : "home");
  }

  /** The language has changed. */
  reword(): void {
    const { screen, trouble } = this.#state;
    wordHome(this.#home);
    this.#screens.dataset.loading = word("home.loading");
    this.#entitle();
    document.documentElement.removeAttribute("data-unworded");
    if (screen !== undefined) {
      updateHome(this.#home, screen);
    }
    if ((screen ?? trouble) !== undefined) {
      this.#render();
    }
  }

  showTrouble(title: string, text: string, cause = ""): void {
    this.#state.trouble = { title, text, cause };
    this.#render();
  }

  hideTrouble(): void {
    this.#state.trouble = undefined;
    this.#render();
  }

  /** Returns whether the screen changed, and so perhaps the room that is left for the scene. */
  show(messages: readonly Message[]): boolean {
    const { hud } = this.#state;
    const shown = messages.filter((message) => this.#take(message));
    if (shown.length > 0) {
      this.#render();
    }
    return shown.some(({ type }) => type !== "hud") || outline(hud) !== outline(this.#state.hud);
  }

  /** Returns whether the message was one for the page. */
  #take(message: Message): boolean {
    const state = this.#state;
    switch (message.type) {
      case "game":
        state.game = message;
        state.trouble = undefined;
        applyBackdrop(message.id);
        this.#entitle();
        return true;
      case "scenery":
        this.#screens.style.setProperty("--aspect", String(message.width / message.height));
        return true;
      case "preferences":
        applyTheme(message.theme);
        document.documentElement.toggleAttribute("data-calm", message.calm);
        state.keys = message.keys;
        return true;
      case "screen":
        this.#changeScreen(message);
        return true;
      case "hud":
        if (
          (message.coaching?.undos ?? 0) > (state.hud?.coaching?.undos ?? 0) ||
          message.match?.round !== state.hud?.match?.round
        ) {
          this.#softenCut();
        }
        state.hud = message;
        return true;
      case "notice":
        this.#addNotice(message);
        return true;
      default:
        return false;
    }
  }

  #entitle(): void {
    const title = this.#state.game?.title ?? "";
    document.title = title === "" ? word("home.title") : word("home.game-title", title);
  }

  #changeScreen(message: ScreenMessage): void {
    const state = this.#state;
    if (message.name !== state.screen?.name) {
      state.cameFrom = state.screen?.name;
    }
    const playsAgain = state.screen?.base === "results" && message.base !== "results";
    const beneath = message.base === "results" ? state.results : undefined;
    const results = message.name === "results" ? message : beneath;
    if (playsAgain || (results && !beneath) || sceneOf(message) !== sceneOf(state.screen)) {
      this.#softenCut();
    }
    state.results = results;
    if (state.screen !== undefined && message.base !== state.screen.base) {
      state.notices = state.notices.filter(({ stays }) => stays === "untilDismissed");
    }
    this.surface.style.visibility = message.hidesBoard ? "hidden" : "";
    state.screen = message;
    updateHome(this.#home, message);
  }

  #addNotice(notice: NoticeMessage): void {
    const others = this.#state.notices.filter(({ text }) => String(text) !== String(notice.text));
    this.#state.notices = [...others, notice];
    const milliseconds = STAY_MILLISECONDS[notice.stays];
    if (milliseconds !== undefined) {
      const ahead = others.filter(({ stays }) => stays === "aGlance" && stays === notice.stays);
      setTimeout(() => this.#dismiss(notice), milliseconds * (1 + ahead.length));
    }
  }

  readonly #dismiss = (notice: NoticeMessage): void => {
    this.#state.notices = this.#state.notices.filter((other) => other !== notice);
    this.#render();
  };

  /** The engine is about to draw another picture altogether. */
  #softenCut(): void {
    if (!document.documentElement.hasAttribute("data-calm")) {
      this.surface.animate(
        { opacity: [0.1, 1] },
        { duration: CUT_MILLISECONDS, easing: "ease-out" },
      );
    }
  }

  #render(): void {
    const { screen, trouble } = this.#state;
    const name = trouble === undefined ? (screen?.name ?? "home") : "trouble";
    this.#name(name, screen?.base);
    this.#home.inert = name !== "home";
    if (screen?.missions?.length) {
      render(<Missions missions={screen.missions} send={this.#send} />, this.#missions);
      render(<NextMission missions={screen.missions} send={this.#send} />, this.#nextMission);
    }
    render(<Screens {...this.#state} send={this.#send} dismiss={this.#dismiss} />, this.#screens);
  }

  #name(screen: string, base: string = screen): void {
    Object.assign(document.documentElement.dataset, { screen, base });
  }
}

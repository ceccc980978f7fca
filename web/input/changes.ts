import type { HudButton, Message, ScreenMessage } from "../bridge/messages.ts";
import type { Guard } from "./guard.ts";

export function isBoard(screen: ScreenMessage | undefined): boolean {
  return screen?.name === "playing" || screen?.name === "ready" || screen?.takesMoves === true;
}

/** Screens with the same outline have the same buttons, in the same places. */
function outline({ name, menu }: ScreenMessage): string {
  return [name, menu?.title, menu?.rows.find(({ kind }) => kind === "primary")?.id].join();
}

/** A count that rises has been earned by an ordinary move, and so changes nothing. */
function hasBeenUsed(now: HudButton, before: HudButton | undefined, byKey: boolean): boolean {
  if (before === undefined || before.label === "" || now.label === "") {
    // A key may call up a tool that is already asking whether the player is sure.
    return byKey && now.label !== "";
  }
  return (
    String(now.label) !== String(before.label) ||
    now.pressed !== before.pressed ||
    (now.count ?? 0) < (before.count ?? 0)
  );
}

/** Tells the guard whenever a press has come to mean something else. */
export class Changes {
  readonly #guard: Guard;
  #screen: ScreenMessage | undefined;
  #tools: HudButton[] = [];

  constructor(guard: Guard) {
    this.#guard = guard;
  }

  /** `key` is the code of the key that has caused these messages, if one has. */
  note(messages: readonly Message[], key: string | undefined): void {
    const [before, toolsBefore] = [this.#screen, this.#tools];
    for (const message of messages) {
      this.#screen = message.type === "screen" ? message : this.#screen;
      this.#tools = message.type === "hud" ? message.buttons : this.#tools;
    }
    const now = this.#screen;
    if (before === undefined || now === undefined) {
      return;
    }
    if (isBoard(before) && isBoard(now)) {
      if (
        this.#tools.some((tool, index) => hasBeenUsed(tool, toolsBefore[index], key !== undefined))
      ) {
        this.#guard.useTool(key);
      }
    } else if (outline(now) !== outline(before)) {
      this.#changeScreen(before, now, key);
    }
  }

  #changeScreen(before: ScreenMessage, now: ScreenMessage, key: string | undefined): void {
    if (before.base === "ending" && now.base === "results") {
      this.#guard.surprise();
    } else if (isBoard(now) || now.name === "watching") {
      this.#guard.openBoard();
    } else if (now.name !== "ending") {
      this.#guard.openMenu({ fromPlay: isBoard(before), key, spared: now.name === "paused" });
    }
  }
}

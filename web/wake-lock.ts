import type { Message } from "./bridge/messages.ts";

/** Keeps the screen on while a replay or a bot plays, since nobody is touching it. */
export class WakeLock {
  #watching = false;
  #playing = false;
  #asking = false;
  #lock: WakeLockSentinel | undefined;

  constructor() {
    // A hidden page loses its lock, and Safari grants the first one only after a gesture.
    document.addEventListener("visibilitychange", () => this.#update());
    document.addEventListener("pointerup", () => this.#update());
  }

  follow(message: Message): void {
    const wanted = this.#wanted;
    if (message.type === "screen") {
      this.#watching = message.base === "watching";
    } else if (message.type === "hud") {
      this.#playing = message.transport?.playing === true;
    }
    if (this.#wanted !== wanted) {
      void this.#update();
    }
  }

  get #wanted(): boolean {
    return this.#watching && this.#playing && !document.hidden;
  }

  async #update(): Promise<void> {
    // Plain HTTP has no wake lock, and a low battery may refuse one. The screen then dims as usual.
    if (this.#wanted && !this.#asking && (this.#lock?.released ?? true)) {
      this.#asking = true;
      this.#lock = await navigator.wakeLock?.request("screen").catch(() => undefined);
      this.#asking = false;
    }
    if (!this.#wanted) {
      void this.#lock?.release();
      this.#lock = undefined;
    }
  }
}

import type { Send } from "../bridge/messages.ts";

const ACTIVATING_KEYS = new Set([" ", "Enter"]);

export interface KeyOwners {
  /** A game is under way. */
  playing(): boolean;
  /** The engine is waiting for any key at all, to bind it. */
  binding(): boolean;
}

/**
 * Passes key presses to the engine. Each press has one owner: a focused control keeps the keys that
 * work it, and a key that is held over from one screen does nothing on the next. The engine never
 * hears the system's repeat.
 */
export function listenToKeys(send: Send, { playing, binding }: KeyOwners): void {
  const forward = (event: KeyboardEvent, down: boolean): void =>
    send({ type: "key", code: event.code, label: event.key.toLowerCase(), down });

  /** The screen on which each key last went down. */
  const pressedOn = new Map<string, string | undefined>();

  const screenKey = (event: KeyboardEvent): void => {
    const { screen } = document.documentElement.dataset;
    if (!event.repeat) {
      pressedOn.set(event.code, screen);
    }
    if (binding() || pressedOn.get(event.code) !== screen) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (binding() && !event.repeat) {
      // In a menu a gamepad makes up key events, which are not keys to bind.
      send({
        type: "key",
        code: event.isTrusted ? event.code : "Gamepad",
        label: event.key.toLowerCase(),
        down: true,
      });
    }
  };
  window.addEventListener("keydown", screenKey, { capture: true });

  window.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const activates = ACTIVATING_KEYS.has(event.key);
    const onControl = event.target instanceof Element && event.target.closest("button, a, input");
    const wouldScroll = playing() && (activates || event.key.startsWith("Arrow"));
    if (activates && onControl && !event.repeat) {
      return;
    }
    if (wouldScroll || (activates && event.repeat)) {
      event.preventDefault();
    }
    if (!event.repeat) {
      forward(event, true);
    }
  });
  window.addEventListener("keyup", (event) => forward(event, false));
}

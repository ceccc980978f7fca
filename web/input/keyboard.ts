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
 * work it, and the system's repeat is dropped, so that a held key never acts on the next screen.
 */
export function listenToKeys(send: Send, { playing, binding }: KeyOwners): void {
  const forward = (event: KeyboardEvent, down: boolean): void =>
    send({ type: "key", code: event.code, label: event.key.toLowerCase(), down });

  const takeForBinding = (event: KeyboardEvent): void => {
    if (binding()) {
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) {
        forward(event, true);
      }
    }
  };
  window.addEventListener("keydown", takeForBinding, { capture: true });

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

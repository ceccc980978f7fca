import type { ScreenMessage, Send } from "../bridge/messages.ts";
import { isBoard } from "./changes.ts";
import type { Guard } from "./guard.ts";

const ACTIVATING_KEYS = new Set([" ", "Enter"]);
const INPUT_METHOD_KEY = 229;

/**
 * Passes key presses to the engine. Each press has one owner: a focused control keeps the keys that
 * work it, and a key that is held over from one screen does nothing on the next. The engine never
 * hears the system's repeat.
 */
export function listenToKeys(
  send: Send,
  guard: Guard,
  screen: () => ScreenMessage | undefined,
): void {
  const forward = (event: KeyboardEvent, down: boolean, code = event.code): void =>
    send({ type: "key", code, label: event.key.toLowerCase(), down });

  /** The screen on which each key last went down, unless it was stray. */
  const pressedOn = new Map<string, string | undefined>();

  const screenKey = (event: KeyboardEvent): void => {
    // An input method's keys are its own. Safari ends the composition before it tells of the last.
    if (event.isComposing || event.keyCode === INPUT_METHOD_KEY) {
      event.stopPropagation();
      return;
    }
    const { name, takesKeys, takesKey } = screen() ?? {};
    // In a menu a gamepad makes up key events. The guard has seen those, and they are not to bind.
    if (!event.repeat) {
      pressedOn.set(event.code, !event.isTrusted || guard.admits(event.code) ? name : undefined);
    }
    const isStray = pressedOn.get(event.code) !== name;
    const isTaken = takesKeys === true || (takesKey === event.code && event.isTrusted);
    if (isStray || isTaken) {
      event.preventDefault();
      event.stopPropagation();
    }
    if (isTaken && !isStray && !event.repeat) {
      forward(event, true, event.isTrusted ? event.code : "Gamepad");
    }
  };
  window.addEventListener("keydown", screenKey, { capture: true });

  window.addEventListener("keydown", (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const playing = isBoard(screen());
    const activates = ACTIVATING_KEYS.has(event.key);
    const onControl =
      event.target instanceof Element && event.target.closest("button, a, input, select");
    // In play Space is the game's, wherever Tab has left the focus. Enter presses the button.
    if (activates && onControl && !event.repeat && !(playing && event.key === " ")) {
      return;
    }
    const wouldScroll = playing && (activates || event.key.startsWith("Arrow"));
    if (wouldScroll || (activates && event.repeat)) {
      event.preventDefault();
    }
    if (!event.repeat) {
      forward(event, true);
    }
  });

  window.addEventListener("keyup", (event) => {
    // Space presses a button as it comes up.
    if (isBoard(screen()) || pressedOn.get(event.code) !== screen()?.name) {
      event.preventDefault();
    }
    forward(event, false);
  });
}

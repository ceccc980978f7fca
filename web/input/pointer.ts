import { POINTER_ACTIONS } from "../bridge/messages.ts";

export type PointerSink = (action: number, event: PointerEvent) => void;

/** Passes on what fingers, pens and the main mouse button do on `surface`. */
export function listenToPointers(surface: HTMLElement, sink: PointerSink): void {
  surface.addEventListener("pointerdown", (event) => {
    if (event.button === 0) {
      surface.setPointerCapture(event.pointerId);
      sink(POINTER_ACTIONS.down, event);
    }
  });
  surface.addEventListener("pointermove", (event) => sink(POINTER_ACTIONS.move, event));
  surface.addEventListener("pointerup", (event) => sink(POINTER_ACTIONS.up, event));
  surface.addEventListener("pointercancel", (event) => sink(POINTER_ACTIONS.cancel, event));
  surface.addEventListener("pointerleave", (event) => sink(POINTER_ACTIONS.leave, event));
  // Else Chromium starts an unseen fling after a flick, and spends the next tap on stopping it.
  surface.addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });
  // A long press would open a menu in mid-drag.
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}

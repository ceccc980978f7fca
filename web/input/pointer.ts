import { POINTER_ACTIONS } from "../bridge/messages.ts";

export type PointerSink = (action: number, event: PointerEvent) => void;

/** A pinch seldom ends at a scale of exactly 1. */
const MAGNIFIED_SCALE = 1.02;

/**
 * Keeps the browser's own gestures off `surface`. A page that was magnified in a menu must still be
 * pinched back, so it is marked for styles/base.css, and its touches are left alone.
 */
function keepTouches(surface: HTMLElement): void {
  const page = document.documentElement;
  const mark = (): void => {
    page.toggleAttribute("data-magnified", (visualViewport?.scale ?? 1) > MAGNIFIED_SCALE);
  };
  mark();
  visualViewport?.addEventListener("resize", mark);
  // Whatever `touch-action` says, Safari takes a drag from the screen's edge for Back, and Chromium
  // starts an unseen fling after a flick, and spends the next tap on stopping it.
  const cancel = (event: TouchEvent): void => {
    if (event.cancelable && !page.hasAttribute("data-magnified")) {
      event.preventDefault();
    }
  };
  surface.addEventListener("touchstart", cancel, { passive: false });
  surface.addEventListener("touchmove", cancel, { passive: false });
}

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
  keepTouches(surface);
  // A long press would open a menu in mid-drag.
  surface.addEventListener("contextmenu", (event) => event.preventDefault());
}

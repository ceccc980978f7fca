import type { Send } from "../bridge/messages.ts";

/** Pauses when the player looks away, and catches up with other tabs when they come back. */
export function listenToAttention(send: Send): void {
  const pause = (): void => send({ type: "pause" });
  const refresh = (): void => send({ type: "refresh" });
  window.addEventListener("blur", pause);
  window.addEventListener("pagehide", pause);
  document.addEventListener("visibilitychange", () => (document.hidden ? pause() : refresh()));
  // A tab that was frozen has missed its storage events.
  window.addEventListener("pageshow", refresh);
  window.addEventListener("storage", () => document.hidden || refresh());
}

/** Has the screens written afresh when the player's date changes, by midnight or by travel. */
export function listenToCalendar(send: Send): void {
  const MINUTE = 60_000;
  const today = (): string => new Date(Date.now()).toDateString();
  let shown = today();
  const look = (): void => {
    if (shown !== today()) {
      shown = today();
      send({ type: "refresh" });
    }
    // Not one long wait for midnight, since timers stand still while a phone sleeps.
    setTimeout(look, MINUTE - (Date.now() % MINUTE));
  };
  look();
}

/** Reports the system's wish for less motion, now and whenever it changes. */
export function listenToMotionSetting(send: Send): void {
  const query = matchMedia("(prefers-reduced-motion: reduce)");
  const report = (): void => send({ type: "motion", reduced: query.matches });
  query.addEventListener("change", report);
  report();
}

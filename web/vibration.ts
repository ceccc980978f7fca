let running = { until: 0, strength: 0 };

/** A new pattern cancels the running one, so a weaker one gives way instead. */
export function vibrate(pattern: number[]): void {
  // Safari has no vibration, and Chromium logs an error if it comes before any gesture.
  if (
    typeof navigator.vibrate !== "function" ||
    navigator.userActivation?.hasBeenActive === false
  ) {
    return;
  }
  const now = performance.now();
  const length = pattern.reduce((sum, milliseconds) => sum + milliseconds, 0);
  if (now >= running.until || length >= running.strength) {
    running = { until: now + length, strength: length };
    navigator.vibrate(pattern);
  }
}

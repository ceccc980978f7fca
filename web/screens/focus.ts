/** Moves the focus `step` places along `stops`, round the ends. */
export function moveFocus(stops: Iterable<HTMLElement>, step: number): void {
  const list = [...stops];
  const from = list.findIndex((stop) => stop.matches(":focus"));
  list.at((Math.max(from, step < 0 ? 0 : -1) + step) % list.length)?.focus();
}

/** -1 for the left arrow, 1 for the right, and otherwise 0. */
export function sideways({ key }: KeyboardEvent): number {
  return Number(key === "ArrowRight") - Number(key === "ArrowLeft");
}

export function dropFocus(): void {
  if (document.activeElement instanceof HTMLElement) {
    document.activeElement.blur();
  }
}

/** A game may keep a picture in its folder, to hang over its theme's sky. */
const PICTURES = import.meta.glob<string>("../../src/games/*/backdrop.svg", {
  query: "?url",
  import: "default",
  eager: true,
});

export function applyBackdrop(game: string): void {
  const picture = PICTURES[`../../src/games/${game}/backdrop.svg`];
  document.body.style.backgroundImage = picture === undefined ? "" : `url("${picture}")`;
}

/** A game may keep a picture in its folder, to hang over its theme's sky. */
const PICTURES = import.meta.glob<string>("../../src/games/*/backdrop.svg", {
  query: "?no-inline",
  import: "default",
  eager: true,
});

/**
 * styles/base.css picks by the theme's tone. In a light one, the picture's `#light` is `:target`.
 * WebKit does not repaint for a change of fragment alone, so that address has a query too.
 */
export function applyBackdrop(game: string): void {
  const picture = PICTURES[`../../src/games/${game}/backdrop.svg`];
  document.body.style.cssText =
    picture === undefined
      ? ""
      : `--dark-picture: url("${picture}"); --light-picture: url("${picture}?light#light")`;
}

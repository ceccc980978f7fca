import type { Listing } from "./bridge/messages.ts";

export interface Route {
  /** Empty for home. */
  game: string;
  /** What follows the game's id, for the engine to read. */
  link: string;
}

/** An unknown address leads home. */
export function currentRoute(games: readonly Listing[]): Route {
  const [game = "", ...rest] = location.hash.replace(/^#\/?/, "").split("/");
  const known = games.some(({ id }) => id === game);
  return known ? { game, link: rest.join("/") } : { game: "", link: "" };
}

/** Makes the address say where the engine is, without a step in the history. */
export function showRoute(route: string): void {
  if (location.hash !== `#/${route}` && (route !== "" || location.hash !== "")) {
    history.replaceState(null, "", `#/${route}`);
  }
}

/** For someone else to open, so it leaves out this player's `?quality`. */
export function addressOf(route: string): string {
  return `${location.origin}${location.pathname}#/${route}`;
}

export function goHome(): void {
  location.hash = "#/";
}

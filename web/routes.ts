import type { Listing } from "./bridge/messages.ts";

export interface Route {
  /** Empty for home. */
  game: string;
  /** What follows the game's id, for the engine to read. */
  link: string;
}

/**
 * An unknown address leads home. Chat apps escape a link's slashes, sometimes twice, and people add
 * capitals and marks; the engine is as lenient with the rest.
 */
export function currentRoute(games: readonly Listing[]): Route {
  // Not decodeURIComponent, which throws at a stray per cent sign.
  const address = location.hash.replace(/%(?:25)*([\da-f]{2})/gi, (_, byte: string) =>
    String.fromCharCode(Number.parseInt(byte, 16)),
  );
  const [, name = "", link = ""] = /^[#!/\s]*([a-z\d]*)(?:[/\\]+(.*))?/is.exec(address) ?? [];
  const game = name.toLowerCase();
  return games.some(({ id }) => id === game)
    ? { game, link: link.trimStart() }
    : { game: "", link: "" };
}

/** For someone else to open, so it leaves out this player's `?quality`. */
export function addressOf(route: string): string {
  return `${location.origin}${location.pathname}#/${route}`;
}

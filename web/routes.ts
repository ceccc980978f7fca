import type { Listing } from "./bridge/messages.ts";

const HOME = "#/";

/** The id of the game in the address, or "" for home. An unknown address is corrected to home. */
export function routedGame(games: readonly Listing[]): string {
  const id = location.hash.replace(/^#\/?|\/$/g, "");
  if (id === "" || games.some((game) => game.id === id)) {
    return id;
  }
  history.replaceState(null, "", HOME);
  return "";
}

export function goHome(): void {
  location.hash = HOME;
}

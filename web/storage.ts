import type { Store } from "./bridge/engine.ts";

/** Other sites may share our origin, as all of one owner's GitHub Pages do. */
const PREFIX = "quintet/";

/** Even naming `localStorage` throws where the player has denied it. */
export const browserStore: Store = {
  read(key: string): string | null {
    try {
      return localStorage.getItem(PREFIX + key);
    } catch {
      return null;
    }
  },

  write(key: string, text: string | null): boolean {
    try {
      if (text === null) {
        localStorage.removeItem(PREFIX + key);
      } else {
        localStorage.setItem(PREFIX + key, text);
      }
      return true;
    } catch {
      return false;
    }
  },

  keys(): string[] {
    try {
      const ours = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
      return ours.map((key) => key.slice(PREFIX.length).toWellFormed());
    } catch {
      return [];
    }
  },
};

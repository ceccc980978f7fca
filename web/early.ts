// Runs before the page is first drawn, and so before the engine can say what the player chose.

import files from "virtual:languages";
import { languageFor } from "./language/languages.ts";
import { browserStore } from "./storage.ts";

function storedChoice(): string {
  try {
    return String(JSON.parse(browserStore.read("settings") ?? "{}").language ?? "");
  } catch {
    return "";
  }
}

function preloadModule(href: string | undefined): void {
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href }),
  );
}

// The line would stand idle while the page's script arrives and asks for these. Home does not need
// them, and is readable sooner without.
if (location.hash.length > "#/".length) {
  const { three, engine = "" } = document.currentScript?.dataset ?? {};
  preloadModule(three);
  // It is handed on, since browsers disagree on when a preloaded file answers a fetch.
  globalThis.earlyEngine = fetch(engine);
  globalThis.earlyEngine.catch(() => undefined);
}

const language = languageFor(storedChoice());
const wanted = files[language];
document.documentElement.lang = language;
if (wanted !== undefined) {
  // The page's own English is hidden until these words have come.
  document.documentElement.toggleAttribute("data-unworded", true);
  preloadModule(wanted.words);
}

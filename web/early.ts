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

// Three.js fills the line while the page's script is on its way. Home is readable sooner without it.
if (location.hash.length > "#/".length) {
  document.getElementById("three")?.setAttribute("rel", "modulepreload");
}

const language = languageFor(storedChoice());
const wanted = files[language];
document.documentElement.lang = language;
if (wanted !== undefined) {
  // The page's own English is hidden until these words have come.
  document.documentElement.toggleAttribute("data-unworded", true);
  document.head.append(
    Object.assign(document.createElement("link"), { rel: "modulepreload", href: wanted.words }),
  );
}

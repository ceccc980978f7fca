// Runs before the page is first drawn, and so before the engine can say what the player chose.

import files from "virtual:languages";
import { browserStore } from "../storage.ts";
import { languageFor } from "./languages.ts";

function storedChoice(): string {
  try {
    return String(JSON.parse(browserStore.read("settings") ?? "{}").language ?? "");
  } catch {
    return "";
  }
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

import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import type { Catalogue } from "../web/bridge/messages.ts";
import type { Messages } from "./languages/catalogues.ts";

/** The picture keeps to the middle of its square, so that one file serves whole or masked. */
const ICONS = [192, 512].flatMap((size) =>
  ["any", "maskable"].map((purpose) => ({
    src: `icon-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  })),
);

/** Writes the manifest, and the service worker that web/offline.ts registers. */
export function appPlugin(
  { games, theme }: Catalogue,
  english: Messages,
  keeper: string,
): Plugin[] {
  return VitePWA({
    injectRegister: false,
    includeManifestIcons: false,
    manifest: {
      name: "Quintet",
      short_name: "Quintet",
      description: "Puzzle games for a phone and five minutes. No ads, no accounts.",
      categories: ["games"],
      start_url: "./",
      scope: "./",
      display: "standalone",
      theme_color: theme.skyTop,
      background_color: theme.skyTop,
      icons: ICONS,
      shortcuts: games.map(({ id, title }) => ({
        name: english[title] ?? id,
        url: `./#/${id}`,
        icons: ICONS.slice(0, 1),
      })),
    },
    workbox: {
      globPatterns: ["**/*"],
      // A language is kept only once it has been used, which `keeper` sees to.
      globIgnores: ["manifest.webmanifest", "languages/**", "assets/keeper-*"],
      importScripts: [keeper],
      inlineWorkboxRuntime: true,
      clientsClaim: true,
      // Routes are in the hash, so the page has one address, whatever its query.
      ignoreURLParametersMatching: [/./],
      navigateFallback: null,
    },
  });
}

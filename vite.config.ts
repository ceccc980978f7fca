import { defineConfig } from "vite";
import { cataloguePlugin } from "./scripts/catalogue-plugin.ts";

export default defineConfig({
  root: "web",
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  plugins: [cataloguePlugin()],
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // In kB. Three.js is one chunk of its own.
    chunkSizeWarningLimit: 700,
  },
});

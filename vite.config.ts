import { defineConfig } from "vite";
import { appPlugin } from "./scripts/app-plugin.ts";
import { cataloguePlugin, readCatalogue } from "./scripts/catalogue-plugin.ts";

const catalogue = await readCatalogue();

export default defineConfig({
  root: "web",
  // Relative addresses, so that the site works under any sub-path.
  base: "./",
  plugins: [cataloguePlugin(catalogue), appPlugin(catalogue)],
  worker: { format: "es" },
  build: {
    outDir: "../dist",
    emptyOutDir: true,
    // In kB. Three.js is one chunk of its own.
    chunkSizeWarningLimit: 700,
    rolldownOptions: {
      output: { codeSplitting: { groups: [{ name: "three", test: /node_modules.three/ }] } },
    },
  },
});

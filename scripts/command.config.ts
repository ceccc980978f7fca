import { defineConfig } from "vite";

/** Bundles the package's `quintet` command into one file of plain JavaScript. */
export default defineConfig({
  publicDir: false,
  ssr: { noExternal: true },
  build: {
    ssr: "scripts/serve.ts",
    target: "node20",
    outDir: "bin",
    rolldownOptions: { output: { entryFileNames: "quintet.js" } },
  },
});

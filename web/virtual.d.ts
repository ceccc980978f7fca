/** Made from the engine at build time, by scripts/site.ts. */
declare module "virtual:catalogue" {
  const catalogue: import("./bridge/messages.ts").Catalogue;
  export default catalogue;
}

/** Written at build time by scripts/languages/plugin.ts. */
declare module "virtual:english" {
  const words: import("./language/words.ts").Words;
  export default words;
}

/** The same. English has no files, being part of the page. */
declare module "virtual:languages" {
  const files: Record<string, import("./language/languages.ts").LanguageFiles>;
  export default files;
}

/** The addresses of the engine's modules, written by scripts/site.ts. */
declare module "virtual:modules" {
  const addresses: { page: string; worker: string; parts: Record<string, string> };
  export default addresses;
}

/** The page's module, if web/early.ts has asked for it. */
declare var earlyEngine: Promise<Response> | undefined;

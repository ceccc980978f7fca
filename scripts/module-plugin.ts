import type { Plugin } from "vite";

/** Modules that are written at build time: their sources, by their ids. */
export function modulePlugin(modules: Record<string, string>): Plugin {
  return {
    name: "quintet-modules",
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : undefined),
    load: (id) => (id.startsWith("\0") ? modules[id.slice(1)] : undefined),
  };
}

import { globSync, readFileSync } from "node:fs";
import type { Plugin } from "vite";
import { prune } from "./prune.ts";
import { trimShaders } from "./shaders.ts";

/** Parts that `WebGLRenderer` always makes and we never use, with all that it asks of them. */
const STAND_INS: Record<string, string> = {
  WebXRManager:
    "{ enabled: false, isPresenting: false, getEnvironmentBlendMode() {}, addEventListener() {}, removeEventListener() {}, dispose() {} }",
  WebGLEnvironments: "{ get: () => null, dispose() {} }",
  WebGLUniformsGroups: "{ dispose() {} }",
  WebGLClipping:
    "{ init: () => false, numPlanes: 0, numIntersection: 0, uniform: { value: null } }",
  WebGLMorphtargets: "{}",
  WebGLOutput: "{}",
  BackgroundBlurGenerator: "{}",
};

/** The bundler takes these for side effects, and would keep their classes. */
const ANIMATION_STATEMENTS =
  /^(\w*KeyframeTrack|PropertyBinding|Loader)\.[\w.]+ = ([[{]\n[\s\S]*?^[\]}]|.*);$/gm;
const COLOUR_NAMES = /^(const _colorKeywords = ){[^}]*};/m;

export const THREE_CHUNK = "three";

/** Leaves out of Three.js what web/render/ never reaches. */
export function threePlugin(): Plugin {
  return {
    name: "quintet-three",
    transform(code, id) {
      if (id.endsWith("three.core.js")) {
        return code.replace(ANIMATION_STATEMENTS, "").replace(COLOUR_NAMES, "$1{};");
      }
      if (!id.endsWith("three.module.js")) {
        return null;
      }
      return Object.entries(STAND_INS).reduce((source, [name, standIn]) => {
        const declaration = new RegExp(`^(class|function) ${name}\\b[^]*?^}`, "m");
        return declaration.test(source)
          ? source.replace(declaration, `function ${name}() { return ${standIn}; }`)
          : this.error(`Three.js has no ${name}`);
      }, trimShaders(code));
    },
    renderChunk(code, { name }) {
      if (name !== THREE_CHUNK) {
        return null;
      }
      const ours = globSync("web/render/*.ts").map((path) => readFileSync(path, "utf8"));
      return prune(code, new Set(ours.join().match(/(?<=\.)\w+/g)));
    },
  };
}

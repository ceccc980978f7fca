import type { Plugin } from "vite";

/**
 * The beginnings of the names in Three.js's `ShaderChunk` that nothing of ours reaches: materials that
 * we never make, and features whose chunks are empty unless a material turns them on.
 */
const UNUSED = [
  ...["meshlambert", "meshphong", "meshtoon", "meshmatcap", "meshnormal", "linedashed", "points"],
  ...["sprite", "cube_frag", "equirect", "background", "distance"],
  ...["lights_lambert", "lights_phong", "lights_toon", "gradientmap", "map_particle"],
  ...["skin", "morph", "iridescence", "alphahash", "bumpmap", "displacementmap", "fog"],
  ...["clipping_planes", "logdepthbuf", "batching", "alphamap", "aomap", "lightmap", "lightprobes"],
  ...["normalmap", "tonemapping", "dithering", "uv_"],
];

/** Empties those chunks, which the bundler must otherwise keep, since one table lists them all. */
export function shaderPlugin(): Plugin {
  const entry = new RegExp(`^(\\t(?:${UNUSED.join("|")})\\w*): [\\w$]+`, "gm");
  return {
    name: "quintet-shaders",
    transform(code, id) {
      if (!id.endsWith("three.module.js")) {
        return null;
      }
      const [table] = code.match(/^const ShaderChunk = {[^}]*}/m) ?? this.error("no ShaderChunk");
      return code.replace(table, () => table.replace(entry, '$1: ""'));
    },
  };
}

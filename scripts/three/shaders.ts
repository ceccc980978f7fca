// Cuts from Three.js's shaders what no material of ours reaches. To use one of these materials or
// features, take it off its list.

/** The beginnings of names in `ShaderChunk`: of whole materials, and of features' own chunks. */
const UNUSED_CHUNKS = [
  ...[
    "meshbasic",
    "meshlambert",
    "meshphong",
    "meshtoon",
    "meshmatcap",
    "meshnormal",
    "linedashed",
  ],
  ...["points", "sprite", "cube_", "equirect", "background", "distance", "envmap_"],
  ...["lights_lambert", "lights_phong", "lights_toon", "gradientmap", "map_particle"],
  ...["skin", "morph", "iridescence", "alphahash", "bumpmap", "displacementmap", "fog"],
  ...["clipping_planes", "logdepthbuf", "batching", "alphamap", "aomap", "lightmap", "lightprobes"],
  ...["normalmap", "tonemapping", "dithering", "uv_"],
];

/** Macros that are never defined, and counts of lights that are always 0. */
const NEVER =
  /USE_(SHEEN|IRIDESCENCE|ANISOTROPY|DISPERSION|RETROREFLECTION|DIFFUSE_ROUGHNESS|TANGENT|BATCHING|LIGHT_PROBES|(?!SHADOWMAP)\w*MAP)\w*|SHADOWMAP_TYPE_VSM|NUM_(POINT|SPOT|RECT_AREA|HEMI|SUN)_\w+/;
const NEVER_TRUE = new RegExp(
  `^#\\s*if(def)?[ (]*(defined[ (]*)?(${NEVER.source})[ )]*(> 0[ )]*)?(&&[^|]*)?$`,
);

/** Empties each conditional block that is never compiled, up to its `#else` or its end. */
export function withoutDeadBlocks(glsl: string): string {
  let deadDepth = 0;
  return glsl
    .split("\n")
    .map((line) => line.trim())
    .flatMap((line) => {
      if (deadDepth === 0) {
        deadDepth = NEVER_TRUE.test(line) ? 1 : 0;
        return deadDepth === 1 ? "#if 0" : line;
      }
      if (/^#\s*if/.test(line)) {
        deadDepth++;
      } else if (/^#\s*endif/.test(line) || (deadDepth === 1 && /^#\s*el/.test(line))) {
        deadDepth--;
      }
      return deadDepth === 0 ? line : [];
    })
    .join("\n");
}

/** The bundler must otherwise keep every chunk, since one table lists them all. */
export function trimShaders(three: string): string {
  const entry = new RegExp(`^(\\t(?:${UNUSED_CHUNKS.join("|")})\\w*): [\\w$]+`, "gm");
  return three
    .replace(/^const ShaderChunk = {[^}]*}/m, (table) => table.replace(entry, '$1: ""'))
    .replace(
      /^((?:var|const) [\w$]+ = )("[^"]*\\n[^"]*");$/gm,
      (_, declaration: string, glsl: string) =>
        `${declaration}${JSON.stringify(withoutDeadBlocks(JSON.parse(glsl) as string))};`,
    );
}

// Our own shaders. They work in sRGB throughout, so a colour comes out exactly as it was picked.
// Each instance has a `color` and a `detail`; src/stage says what the detail means to each shader.
// No varying is `flat`, which Metal and Direct3D emulate at great cost. What is the same all over an
// instance is interpolated too, and may come out a hair off, so no fragment compares or floors it.

import type { Batch } from "../bridge/messages.ts";

export interface Shader {
  vertexShader: string;
  fragmentShader: string;
}

/**
 * For each texture, how much lighter (above 0) or darker a solid is at `p`. That is a point of its
 * mesh, with x along the longer side of its face; `size` is the mesh's size, and `n` its normal.
 */
const TEXTURES: Record<Exclude<Batch["texture"], "plain">, string> = {
  wood: /* glsl */ `
    float across = (p.y + 0.6 * p.z) * 26.0 + 1.6 * sin(p.x * 1.3 + p.y * 5.0) + 0.5 * sin(p.x * 3.7);
    return 0.045 * sin(across) + 0.03 * sin(2.3 * across + p.x) - 0.02;`,
  inset: /* glsl */ `
    vec3 q = p / size;
    vec2 face = abs(n.z) > 0.6 ? q.xy : abs(n.x) > 0.6 ? q.zy : q.xz;
    float reach = max(abs(face.x), abs(face.y));
    float slope = smoothstep(0.17, 0.2, reach) - smoothstep(0.25, 0.28, reach);
    return 0.1 * (1.0 - smoothstep(0.17, 0.2, reach)) + slope * clamp(2.0 * (face.x - face.y), -0.2, 0.26);`,
  stripes: "return 0.42 * smoothstep(0.2, 0.55, sin((p.x + p.y) * 15.0 / size.y));",
  speckle: /* glsl */ `
    vec2 q = 13.0 * (p.xy + p.z) / size.y;
    float chance = fract(sin(dot(floor(q), vec2(41.3, 17.7))) * 4375.85);
    return (chance - 0.5) * 0.7 * (1.0 - smoothstep(0.15, 0.45, length(fract(q) - 0.3 - 0.4 * chance)));`,
};

/** What both tiers' solids share: `vec3 textured(vec3 colour)`, and the varyings that it reads. */
export function texturing({ mesh, texture, size: [width, height, depth] }: Batch): Shader {
  if (texture === "plain") {
    return { vertexShader: "void passTexturing() {}", fragmentShader: "#define textured" };
  }
  const varyings = "varying vec3 vMeshPoint; varying vec3 vMeshNormal;";
  const [axes, sides] = width < height ? ["yxz", [height, width]] : ["xyz", [width, height]];
  // A trough is bent, and its grain follows the bend.
  const point =
    mesh === "trough" ? "vec3(position.x + position.y, 0.3 * normal.z, 0.0)" : `position.${axes}`;
  return {
    vertexShader: /* glsl */ `${varyings}
      void passTexturing() {
        vMeshPoint = ${point};
        vMeshNormal = normal.${axes};
      }`,
    fragmentShader: /* glsl */ `${varyings}
      float lightness(vec3 p, vec3 n, vec3 size) { ${TEXTURES[texture]} }
      vec3 textured(vec3 colour) {
        float amount = lightness(vMeshPoint, vMeshNormal, vec3(${sides}, ${depth}));
        return colour + amount * (amount > 0.0 ? 1.0 - colour : colour);
      }`,
  };
}

/** Across a sphere's disc the normal's x and y change evenly, however coarse the mesh. */
export const SPHERE_NORMAL = "vec3(vNormal.xy, sqrt(max(1.0 - dot(vNormal.xy, vNormal.xy), 0.0)))";

/** 1 on a box's edges, and 0 on its faces. */
export const RIM = /* glsl */ `(1.0 - smoothstep(0.85, 0.99, normal.z))
  * (1.0 - smoothstep(0.95, 0.995, max(abs(normal.x), abs(normal.y))))`;

export const QUAD = /* glsl */ `
  attribute vec3 across, up, centre;
  attribute float thickness;
  attribute vec4 detail;
  void placeCorner() {
    vec3 corner = centre + position.x * across + position.y * up;
    gl_Position = projectionMatrix * (modelViewMatrix * vec4(corner, 1.0));
  }`;

const SOLID = /* glsl */ `
  mat3 turn = mat3(instanceMatrix);
  vec3 squaredScale = vec3(dot(turn[0], turn[0]), dot(turn[1], turn[1]), dot(turn[2], turn[2]));
  vNormal = normalize(turn * (normal / squaredScale));
  gl_Position = projectionMatrix * (modelViewMatrix * (instanceMatrix * vec4(position, 1.0)));`;

/** The view is orthographic, so depth is that of the middle, and a share of the way to the front. */
const PAINTED_SPHERE: Shader = {
  vertexShader: /* glsl */ `
    vNormal = 2.0 * (position.x * normalize(across) + position.y * normalize(up));
    placeCorner();
    vDepth = 0.5 * vec2(gl_Position.z + 1.0, projectionMatrix[2][2] * 0.5 * thickness);`,
  fragmentShader: /* glsl */ `
    if (normal.z <= 0.0) discard;
    gl_FragDepth = vDepth.x + vDepth.y * normal.z;`,
};

/** A glossy sweet for a fraction of the physical material's cost: no lights, maps or reflections. */
export function candy(batch: Batch, onQuad: boolean): Shader {
  const shared = texturing(batch);
  return {
    vertexShader: /* glsl */ `${shared.vertexShader}
      ${onQuad ? `${QUAD} varying vec2 vDepth;` : ""}
      varying vec3 vColour;
      varying vec3 vNormal;

      void main() {
        vColour = color.rgb;
        passTexturing();
        ${onQuad ? PAINTED_SPHERE.vertexShader : SOLID}
      }`,
    fragmentShader: /* glsl */ `${shared.fragmentShader}
      const float GLOSS = float(${batch.gloss});
      const float METAL = float(${batch.metal});
      const float GLOW = float(${batch.glow});
      const float TRANSMISSION = float(${batch.transmission});
      uniform vec3 light;
      varying vec3 vColour;
      varying vec3 vNormal;
      ${onQuad ? "varying vec2 vDepth;" : ""}

      void main() {
        vec3 normal = ${batch.mesh === "sphere" ? SPHERE_NORMAL : "normalize(vNormal)"};
        ${onQuad ? PAINTED_SPHERE.fragmentShader : ""}
        vec3 own = textured(vColour);
        // 0 on a face that looks straight at the viewer, which therefore keeps its own colour.
        float lit = (dot(normal, light) - light.z) * (1.0 + 1.6 * METAL);
        // Shade is deeper in colour as well as darker, as it is inside a boiled sweet.
        vec3 colour = mix(own, own * (0.3 + 0.42 * own), clamp(-1.15 * lit, 0.0, 1.0));
        colour += (1.0 - colour) * max(lit, 0.0) * 1.5;
        if (TRANSMISSION > 0.0) {
          // Nothing shows through at this tier, but the glow on the side away from the lamp is painted.
          float gathered = smoothstep(0.45, 0.95, -dot(normal.xy, normalize(light.xy)));
          colour = mix(colour, own + 0.15, min(2.0 * TRANSMISSION, 1.0) * gathered);
        }
        if (METAL > 0.0) {
          colour *= 1.0 + 0.2 * METAL * sin(11.0 * dot(normal.xy, vec2(-0.5, 1.0)));
        }
        if (GLOW > 0.0) {
          colour = mix(colour, mix(own * 0.45, own + 0.25, ${RIM}), GLOW);
        }

        vec3 towardsGlint = normalize(vec3(light.xy * 1.5, light.z));
        float glint = smoothstep(0.955, 0.995, dot(normal, towardsGlint));
        gl_FragColor = vec4(mix(colour, vec3(1.0), 0.7 * GLOSS * glint), 1.0);
      }`,
  };
}

/**
 * A matte quad is opaque, and has its light painted on: it shades from its colour at the
 * top. Detail: the colour at its foot, and the strength of a chequer of unit squares.
 */
export const MATTE: Shader = {
  vertexShader: /* glsl */ `
    ${QUAD}
    varying vec3 vColour;
    varying vec3 vChequer;

    void main() {
      vec3 corner = centre + position.x * across + position.y * up;
      vec2 place = vec2(dot(corner, normalize(across)), dot(corner, normalize(up)));
      vChequer = vec3(0.5 * place + 0.25, detail.w);
      vColour = mix(detail.rgb, color.rgb, position.y + 0.5);
      placeCorner();
    }`,
  fragmentShader: /* glsl */ `
    varying vec3 vColour;
    varying vec3 vChequer;

    void main() {
      vec2 wave = clamp(50.0 * abs(fract(vChequer.xy) - 0.5) - 12.5, -1.0, 1.0);
      gl_FragColor = vec4(vColour * (1.0 + (1.2 - vColour) * vChequer.z * wave.x * wave.y), 1.0);
    }`,
};

/** A rounded rectangle, from its distance field. Detail: corner, blur, stroke, fade. */
export const SHAPE: Shader = {
  vertexShader: /* glsl */ `
    ${QUAD}
    varying vec4 vColour;
    varying vec2 vPoint;
    varying vec2 vHalfSize;
    varying vec3 vDetail;

    void main() {
      vHalfSize = 0.5 * vec2(length(across), length(up));
      vPoint = 2.0 * position.xy * vHalfSize;
      // A filled shape has a stroke too wide to leave a hole.
      vDetail = vec3(detail.xy, detail.z > 0.0 ? detail.z : vHalfSize.x + vHalfSize.y);
      float towardsClear = 0.5 - sign(detail.w) * position.y;
      vColour = vec4(color.rgb, color.a * (1.0 - abs(detail.w) * towardsClear));
      placeCorner();
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 vColour;
    varying vec2 vPoint;
    varying vec2 vHalfSize;
    varying vec3 vDetail;

    void main() {
      float corner = vDetail.x;
      vec2 beyond = abs(vPoint) - vHalfSize + corner;
      float depth = corner - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
      float edge = 2.0 * vDetail.y + 1.3 * fwidth(vPoint.x);
      float cover = smoothstep(0.0, edge, depth) - smoothstep(0.0, edge, depth - vDetail.z);
      gl_FragColor = vec4(vColour.rgb, vColour.a * cover);
    }`,
};

/** A cell of the glyph atlas. Detail: column, row, and 1 for the outline or 0 for the face. */
export const GLYPH: Shader = {
  vertexShader: /* glsl */ `
    ${QUAD}
    uniform vec2 cells;
    varying vec2 vPlace;
    varying vec4 vColour;
    varying float vOutline;

    void main() {
      vPlace = (detail.xy + vec2((0.5 + position.x) * detail.w, 0.5 - position.y)) / cells;
      vColour = color;
      vOutline = detail.z;
      placeCorner();
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D atlas;
    varying vec2 vPlace;
    varying vec4 vColour;
    varying float vOutline;

    void main() {
      // The bias picks a slightly larger mipmap than usual, which keeps small numbers crisp.
      vec2 cover = texture2D(atlas, vPlace, -0.6).rg;
      gl_FragColor = vec4(vColour.rgb, vColour.a * mix(cover.r, cover.g, vOutline));
    }`,
};

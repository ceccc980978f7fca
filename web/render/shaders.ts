// Our own shaders. They work in sRGB throughout, so a colour comes out exactly as it was picked.
// Each instance has a `color` and a `detail`; src/stage says what the detail means to each shader.

export interface Shader {
  vertexShader: string;
  fragmentShader: string;
}

/** A glossy sweet for a fraction of the physical material's cost: no lights, maps or reflections. */
export const CANDY: Shader = {
  vertexShader: /* glsl */ `
    varying vec3 vColour;
    varying vec3 vNormal;

    void main() {
      mat3 turn = mat3(instanceMatrix);
      vec3 squaredScale = vec3(dot(turn[0], turn[0]), dot(turn[1], turn[1]), dot(turn[2], turn[2]));
      vNormal = normalize(turn * (normal / squaredScale));
      vColour = color.rgb;
      gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    uniform vec3 light;
    varying vec3 vColour;
    varying vec3 vNormal;

    void main() {
      vec3 normal = normalize(vNormal);
      // 0 on a face that looks straight at the viewer, which therefore keeps its own colour.
      float lit = dot(normal, light) - light.z;
      // Shade is deeper in colour as well as darker, as it is inside a boiled sweet.
      vec3 shade = vColour * (0.3 + 0.42 * vColour);
      vec3 colour = mix(vColour, shade, clamp(-1.15 * lit, 0.0, 1.0));
      colour += (1.0 - colour) * max(lit, 0.0) * 1.5;

      vec3 towardsGlint = normalize(vec3(light.xy * 1.5, light.z));
      float glint = smoothstep(0.955, 0.995, dot(normal, towardsGlint));
      gl_FragColor = vec4(mix(colour, vec3(1.0), 0.7 * glint), 1.0);
    }`,
};

/** A rounded rectangle, from its distance field. Detail: corner, blur, stroke, fade. */
export const SHAPE: Shader = {
  vertexShader: /* glsl */ `
    attribute vec4 detail;
    varying vec4 vColour;
    varying vec2 vPoint;
    flat varying vec2 vHalfSize;
    flat varying vec3 vDetail;

    void main() {
      vHalfSize = 0.5 * vec2(length(instanceMatrix[0].xyz), length(instanceMatrix[1].xyz));
      vPoint = 2.0 * position.xy * vHalfSize;
      vDetail = detail.xyz;
      float towardsClear = 0.5 - sign(detail.w) * position.y;
      vColour = vec4(color.rgb, color.a * (1.0 - abs(detail.w) * towardsClear));
      gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    varying vec4 vColour;
    varying vec2 vPoint;
    flat varying vec2 vHalfSize;
    flat varying vec3 vDetail;

    void main() {
      float corner = vDetail.x;
      vec2 beyond = abs(vPoint) - vHalfSize + corner;
      float depth = corner - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
      float edge = 2.0 * vDetail.y + 1.3 * fwidth(vPoint.x);
      float cover = smoothstep(0.0, edge, depth);
      if (vDetail.z > 0.0) {
        cover -= smoothstep(0.0, edge, depth - vDetail.z);
      }
      gl_FragColor = vec4(vColour.rgb, vColour.a * cover);
    }`,
};

/** A cell of the glyph atlas. Detail: column, row, and 1 for the outline or 0 for the face. */
export const GLYPH: Shader = {
  vertexShader: /* glsl */ `
    uniform float columns;
    attribute vec4 detail;
    varying vec2 vPlace;
    flat varying vec4 vColour;
    flat varying float vOutline;

    void main() {
      vPlace = (detail.xy + vec2(0.5 + position.x, 0.5 - position.y)) / columns;
      vColour = color;
      vOutline = detail.z;
      gl_Position = projectionMatrix * modelViewMatrix * instanceMatrix * vec4(position, 1.0);
    }`,
  fragmentShader: /* glsl */ `
    uniform sampler2D atlas;
    varying vec2 vPlace;
    flat varying vec4 vColour;
    flat varying float vOutline;

    void main() {
      // The bias picks a slightly larger mipmap than usual, which keeps small numbers crisp.
      vec2 cover = texture2D(atlas, vPlace, -0.6).rg;
      gl_FragColor = vec4(vColour.rgb, vColour.a * mix(cover.r, cover.g, vOutline));
    }`,
};

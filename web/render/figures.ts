// Pictures that would take dozens of shapes, each drawn on one quad from its distance fields.
// See src/stage/figures.hpp.

import type { Batch } from "../bridge/messages.ts";
import { QUAD, type Shader } from "./shaders.ts";

/** Detail: the gaze's x and y, how far the eyes are shut, and the cheer. Lengths are in head radii. */
export const FACE: Shader = {
  vertexShader: /* glsl */ `
    ${QUAD}
    varying vec2 vPoint;
    varying vec4 vInk;
    varying vec4 vEyes;
    varying vec2 vMouth;

    void main() {
      vPoint = position.xy * vec2(1.5, 0.7);
      vInk = color;
      vEyes = vec4(0.06 * detail.xy, detail.z, max(-detail.w, 0.0));
      // Which way up the mouth is, and how far off is the disc that is bitten out of it.
      vMouth = vec2(detail.w < 0.0 ? -1.0 : 1.0, mix(0.075, 0.4, detail.w * detail.w));
      placeCorner();
    }`,
  fragmentShader: /* glsl */ `
    varying vec2 vPoint;
    varying vec4 vInk;
    varying vec4 vEyes;
    varying vec2 vMouth;

    void main() {
      float sharpness = 1.0 / fwidth(vPoint.x);
      float shut = vEyes.z;
      float worry = vEyes.w;
      vec2 eye = vec2(abs(vPoint.x) - 0.33, vPoint.y - 0.08);
      float lid = eye.y - 0.24 + worry * (0.13 + 0.55 * eye.x);
      float open = max(length(eye) - 0.225, lid);
      float arc = max(0.8 * abs(eye.y + vMouth.x * (4.5 * eye.x * eye.x - 0.05)) - 0.04, abs(eye.x) - 0.17);
      vec2 pupil = vec2(sign(vPoint.x) * eye.x, eye.y) - vEyes.xy;
      float white = max(open + 0.03, 0.145 - 0.05 * worry - length(pupil));
      float glint = length(pupil + vec2(0.045, -0.05)) - 0.045 + 0.02 * worry;

      vec2 lips = vec2(vPoint.x, vMouth.x * (vPoint.y + 0.2) - 0.07);
      float mouth = max(max(length(lips) - 0.15, lips.y + 0.01), 0.15 - length(lips - vec2(0.0, vMouth.y)));
      float tongue = max(mouth + 0.025, length(lips + vec2(0.0, 0.16)) - 0.09) + worry;

      vec3 cover = clamp(0.5 - sharpness * vec3(min(mix(open, arc, shut), mouth), min(white, glint) + shut, tongue), 0.0, 1.0);
      const vec3 PINK = vec3(1.0, 0.5, 0.6);
      gl_FragColor = vec4(mix(mix(vInk.rgb, vec3(1.0), cover.y), PINK, cover.z), vInk.a * cover.x);
    }`,
};

/**
 * Colour: the cells' floors. Detail: the colour of the ridges, and the cells' corner. The batch's
 * size is their columns, rows and depth, and its bevel is the width of a ridge.
 */
export function hollows({ size: [columns, rows, depth], bevel }: Batch): Shader {
  const shared = /* glsl */ `
    const vec2 COUNT = vec2(${columns}, ${rows});
    const float DEPTH = float(${depth});
    const float RIDGE = float(${bevel});
    varying vec4 vPlace;
    varying vec3 vFloor;
    varying vec4 vDetail;`;
  return {
    vertexShader: /* glsl */ `${shared}
      ${QUAD}

      void main() {
        vec2 size = vec2(length(across), length(up));
        vec2 pitch = (size - 2.0 * RIDGE) / COUNT;
        vPlace = vec4(position.xy * size / pitch + 0.5 * COUNT, pitch);
        vFloor = color.rgb;
        vDetail = detail;
        placeCorner();
      }`,
    fragmentShader: /* glsl */ `${shared}
      float inside(vec2 point) {
        vec2 beyond = abs(point) - 0.5 * (vPlace.zw - RIDGE) + vDetail.w;
        return vDetail.w - length(max(beyond, 0.0)) - min(max(beyond.x, beyond.y), 0.0);
      }

      void main() {
        vec2 point = (vPlace.xy - clamp(floor(vPlace.xy), vec2(0.0), COUNT - 1.0) - 0.5) * vPlace.zw;
        float cover = clamp(0.5 + inside(point) / (fwidth(vPlace.x) * vPlace.z), 0.0, 1.0);
        // The lamp is up and to the left, so the floor that it reaches lies down and to the right.
        float lit = smoothstep(-1.1 * DEPTH, 0.75 * DEPTH, inside(point + vec2(-0.3, 0.6) * DEPTH));
        vec3 shade = vFloor * (vec3(0.25, 0.24, 0.33) + 0.5 * vFloor);
        gl_FragColor = vec4(mix(vDetail.rgb, mix(shade, vFloor, lit), cover), 1.0);
      }`,
  };
}

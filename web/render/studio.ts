// The high tier's lighting: soft ambient light, one lamp that casts shadows, and something to reflect.

import { AmbientLight, DirectionalLight, type Scene, Vector3, type WebGLRenderer } from "three";
import type { Scenery } from "../bridge/messages.ts";

/** Shadows are soft, and what is seen through a solid is blurred, so neither needs many pixels. */
const SHADOW_MAP_PIXELS = 512;
const TRANSMITTED_SHARE = 0.125;

/**
 * Shares of the light on a face that looks at the viewer. With the reflections they make about 1,
 * so the face keeps its own colour and needs no tone mapping, which would grey it.
 */
const AMBIENT_SHARE = 0.3;
const LAMP_SHARE = 0.5;

/** Glowing panels in a dark room. They stand to the sides, so they shine on bevels, not faces. */
const PANELS = [
  { at: [-2.5, 8, 3], size: [9, 2.6], glow: 9 },
  { at: [-8, 2, 2], size: [2, 7], glow: 4 },
  { at: [5, -7, -3], size: [9, 3], glow: 1.6 },
] as const;

/**
 * The panels' light, in place of the chunk that would read it from an environment map at several
 * times the cost. Each part of a `vec3` here is one panel's.
 */
export function reflecting(): string {
  const frames = PANELS.map(({ at, size: [width, height], glow }) => {
    const towards = new Vector3(...at);
    const distance = towards.length();
    const across = new Vector3(0, 1, 0).cross(towards.normalize()).normalize();
    const up = towards.clone().cross(across);
    // Its solid angle.
    const [wide, tall] = [width, height].map((side) => Math.sin(Math.atan(side / distance / 2)));
    const light = glow * 4 * Math.asin((wide ?? 0) * (tall ?? 0));
    return {
      towards,
      across,
      up,
      glow,
      light,
      halfWidth: width / distance / 2,
      halfHeight: height / distance / 2,
    };
  });
  const each = (kind: string, part: keyof (typeof frames)[number]): string =>
    `${kind}(${frames.flatMap((frame) => (frame[part] instanceof Vector3 ? [...frame[part]] : frame[part]))})`;
  return /* glsl */ `
    const mat3 TOWARDS = ${each("mat3", "towards")};
    const vec3 LIGHT = ${each("vec3", "light")};
    irradiance += dot(LIGHT, max(normal * TOWARDS, 0.0));
    vec3 mirrored = reflect(-geometryViewDir, normal);
    vec3 facing = max(mirrored * TOWARDS, 0.001);
    // The rough body under the coat spreads each as the fourth power of a cosine.
    radiance += 5.0 * RECIPROCAL_PI2 * dot(LIGHT, facing * facing * facing * facing);
    vec3 inWidth = ${each("vec3", "halfWidth")} - abs(mirrored * ${each("mat3", "across")}) / facing;
    vec3 inHeight = ${each("vec3", "halfHeight")} - abs(mirrored * ${each("mat3", "up")}) / facing;
    clearcoatRadiance += dot(${each("vec3", "glow")}, smoothstep(-0.14, 0.14, min(inWidth, inHeight)));`;
}

export class Studio {
  readonly #lamp = new DirectionalLight();

  constructor(renderer: WebGLRenderer, scene: Scene) {
    renderer.shadowMap.enabled = true;
    this.#lamp.castShadow = true;
    this.#lamp.shadow.mapSize.setScalar(SHADOW_MAP_PIXELS);
    this.#lamp.shadow.radius = 2;
    this.#lamp.shadow.normalBias = 0.03;
    renderer.transmissionResolutionScale = TRANSMITTED_SHARE;
    const ambient = new AmbientLight(0xffffff, Math.PI * AMBIENT_SHARE);
    // Each pane is a layer.
    ambient.layers.enableAll();
    this.#lamp.layers.enableAll();
    scene.add(ambient, this.#lamp, this.#lamp.target);
  }

  /** `light` is a unit vector towards the lamp. */
  aim({ centre, width, height }: Scenery, light: Vector3): void {
    const radius = Math.hypot(width, height) / 2;
    this.#lamp.intensity = (Math.PI * LAMP_SHARE) / light.z;
    this.#lamp.target.position.set(...centre);
    this.#lamp.position.set(...centre).addScaledVector(light, 2 * radius);
    const { camera } = this.#lamp.shadow;
    camera.left = camera.bottom = -radius;
    camera.right = camera.top = radius;
    camera.far = 4 * radius;
    camera.updateProjectionMatrix();
  }

  dispose(): void {
    this.#lamp.dispose();
  }
}

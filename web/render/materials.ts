import {
  type IUniform,
  type Material,
  MeshPhysicalMaterial,
  ShaderChunk,
  ShaderMaterial,
  ShadowMaterial,
  type Texture,
  type Vector3,
} from "three";
import type { Batch } from "../bridge/messages.ts";
import { FACE, hollows } from "./figures.ts";
import {
  candy,
  GLYPH,
  MATTE,
  RIM,
  SHAPE,
  type Shader,
  SPHERE_NORMAL,
  texturing,
} from "./shaders.ts";
import { reflecting } from "./studio.ts";
import { isQuad, type TierSettings } from "./tiers.ts";

/** What materials are made from, besides their batch. */
export interface Supplies {
  tier: TierSettings;
  /** A unit vector towards the main light. */
  light: Vector3;
  atlas: Texture;
  /** Columns and rows. */
  atlasCells: [number, number];
}

/** Undefined for a batch that this tier does not draw. */
export function createMaterial(batch: Batch, supplies: Supplies): Material | undefined {
  switch (batch.finish) {
    case "candy":
      return supplies.tier.physical
        ? physicalCandy(batch)
        : new ShaderMaterial({
            ...candy(batch, isQuad(batch, supplies.tier)),
            uniforms: { light: { value: supplies.light } },
            vertexColors: true,
          });
    case "matte":
      return new ShaderMaterial({ ...MATTE, vertexColors: true });
    case "shape":
      return flat(SHAPE, batch, {});
    case "face":
      return flat(FACE, batch, {});
    case "hollows":
      return new ShaderMaterial({ ...hollows(batch), vertexColors: true });
    case "glyph":
      return flat(GLYPH, batch, {
        atlas: { value: supplies.atlas },
        cells: { value: supplies.atlasCells },
      });
    case "shadows":
      return supplies.tier.physical
        ? new ShadowMaterial({ color: 0x0a0428, opacity: 0.22, depthWrite: false })
        : undefined;
  }
}

function flat(shader: Shader, batch: Batch, uniforms: Record<string, IUniform>): Material {
  return new ShaderMaterial({
    ...shader,
    uniforms,
    vertexColors: true,
    transparent: true,
    depthWrite: false,
    depthTest: !batch.overlay,
  });
}

/**
 * Three.js looks through a solid at a picture of the opaque ones. That has no CSS backdrop in it,
 * only half-clear grey, which would dull the solid and let the page show through. So the solid is
 * kept opaque and given the missing light back, most of it on the side away from the lamp, where a
 * ball of jelly gathers it.
 */
const TRANSMITTING = /* glsl */ `
  #include <transmission_fragment>
  #if defined(USE_TRANSMISSION) && NUM_DIR_LIGHTS > 0
    material.transmissionAlpha = 1.0;
    float gathered = smoothstep(0.0, 0.9, -dot(normal.xy, normalize(directionalLights[0].direction.xy)));
    totalDiffuse += material.transmission * (0.15 + 1.1 * gathered) * diffuseColor.rgb;
  #endif`;

/** The picture is small and blurred already, so one sample of it serves for Three.js's eight. */
const SEEING_THROUGH = ShaderChunk.transmission_pars_fragment.replace(
  "return textureBicubic(",
  "return textureLod(",
);

/** A sphere's own highlight is a pinpoint, so it gets the candy shader's broad one too. */
function glinting({ gloss }: Batch): string {
  return /* glsl */ `
    vec3 lamp = directionalLights[0].direction;
    float glint = smoothstep(0.955, 0.995, dot(normal, normalize(vec3(lamp.xy * 1.5, lamp.z))));
    totalEmissiveRadiance += 0.4 * float(${gloss}) * glint;`;
}

function physicalCandy(batch: Batch): Material {
  const material = new MeshPhysicalMaterial({
    vertexColors: true,
    roughness: 0.9 - 0.4 * batch.gloss - 0.1 * batch.metal,
    // A pure metal shows only what it reflects, and our studio is mostly dark.
    metalness: 0.5 * batch.metal,
    specularIntensity: 0.2,
    clearcoat: batch.gloss,
    clearcoatRoughness: 0.2,
    transmission: batch.transmission,
    thickness: 0.5,
  });
  const shared = texturing(batch);
  // Three.js takes vertex colours to be linear, and ours are sRGB.
  const colouring = "diffuseColor.rgb = pow(textured(vColor.rgb), vec3(2.2));";
  const rounding = batch.mesh === "sphere" ? `nonPerturbedNormal = normal = ${SPHERE_NORMAL};` : "";
  const glowing = /* glsl */ `
    float rim = ${RIM};
    totalEmissiveRadiance = float(${batch.glow}) * rim * (diffuseColor.rgb + 0.08);
    diffuseColor.rgb *= 1.0 - 0.8 * float(${batch.glow});
    ${batch.mesh === "sphere" ? glinting(batch) : ""}`;
  material.onBeforeCompile = (shader): void => {
    shader.vertexShader = shader.vertexShader.replace(
      "void main() {",
      `${shared.vertexShader}\nvoid main() { passTexturing();`,
    );
    shader.fragmentShader = shader.fragmentShader
      .replace("void main() {", `${shared.fragmentShader}\nvoid main() {`)
      .replace("#include <color_fragment>", colouring)
      .replace("#include <normal_fragment_maps>", rounding)
      .replace("#include <lights_fragment_maps>", reflecting())
      .replace("#include <emissivemap_fragment>", glowing)
      .replace("#include <transmission_pars_fragment>", SEEING_THROUGH)
      .replace("#include <transmission_fragment>", TRANSMITTING);
  };
  material.customProgramCacheKey = (): string =>
    shared.vertexShader + shared.fragmentShader + glowing;
  return material;
}

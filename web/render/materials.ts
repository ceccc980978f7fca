import {
  type IUniform,
  type Material,
  MeshPhysicalMaterial,
  ShaderMaterial,
  ShadowMaterial,
  type Texture,
  type Vector3,
} from "three";
import type { Batch } from "../bridge/messages.ts";
import { CANDY, GLYPH, SHAPE, type Shader } from "./shaders.ts";

/** What materials are made from, besides their batch. */
export interface Supplies {
  physical: boolean;
  /** A unit vector towards the main light. */
  light: Vector3;
  atlas: Texture;
  atlasColumns: number;
}

/** Undefined for a batch that this tier does not draw. */
export function createMaterial(batch: Batch, supplies: Supplies): Material | undefined {
  switch (batch.finish) {
    case "candy":
      return supplies.physical
        ? physicalCandy()
        : new ShaderMaterial({
            ...CANDY,
            uniforms: { light: { value: supplies.light } },
            vertexColors: true,
          });
    case "shape":
      return flat(SHAPE, batch, {});
    case "glyph":
      return flat(GLYPH, batch, {
        atlas: { value: supplies.atlas },
        columns: { value: supplies.atlasColumns },
      });
    case "shadows":
      return supplies.physical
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

function physicalCandy(): Material {
  const material = new MeshPhysicalMaterial({
    vertexColors: true,
    roughness: 0.5,
    specularIntensity: 0.2,
    clearcoat: 1,
    clearcoatRoughness: 0.2,
  });
  // Three.js takes vertex colours to be linear, and ours are sRGB.
  material.onBeforeCompile = (shader): void => {
    shader.vertexShader = shader.vertexShader.replace(
      "#include <color_vertex>",
      "#include <color_vertex>\nvColor.rgb = pow(vColor.rgb, vec3(2.2));",
    );
  };
  return material;
}

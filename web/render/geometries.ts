import { type BufferGeometry, PlaneGeometry, SphereGeometry, Vector3 } from "three";
import { RoundedBoxGeometry } from "three/addons/geometries/RoundedBoxGeometry.js";
import { mergeVertices } from "three/addons/utils/BufferGeometryUtils.js";
import type { Batch } from "../bridge/messages.ts";
import type { TierSettings } from "./tiers.ts";

export function createGeometry(batch: Batch, tier: TierSettings): BufferGeometry {
  switch (batch.mesh) {
    case "quad":
      return new PlaneGeometry();
    case "sphere":
      return sphere(tier);
    case "roundedBox":
      return roundedBox(batch, tier.bevelSegments);
  }
}

/** With a pole towards the viewer, the outline is its finest circle. */
function sphere({ physical, sphereSegments }: TierSettings): BufferGeometry {
  // Without a GPU triangles are dear. The candy shader works a sphere's normal out for each pixel,
  // and casts no shadow, so a low dome of two rings looks the same as a whole fine sphere.
  const geometry = physical
    ? new SphereGeometry(0.5, sphereSegments, sphereSegments / 3)
    : new SphereGeometry(0.5, sphereSegments, 2, 0, 2 * Math.PI, 0, Math.PI / 2);
  return geometry.rotateX(Math.PI / 2);
}

function roundedBox({ size, bevel, cushion }: Batch, segments: number): BufferGeometry {
  // A narrow bevel looks as smooth with fewer steps, and such boxes come in hundreds.
  const share = Math.min(bevel / Math.min(...size) / 0.25, 1);
  const loose = new RoundedBoxGeometry(...size, Math.ceil(segments * share), bevel);
  // With no texture seams to keep, its triangles can share vertices, which leaves a sixth as many.
  loose.deleteAttribute("uv");
  const geometry = mergeVertices(loose);

  // Leaning the normals outwards shades a flat face like a cushion, while numbers still lie flat.
  const positions = geometry.getAttribute("position");
  const normals = geometry.getAttribute("normal");
  const normal = new Vector3();
  for (let index = 0; index < normals.count; index++) {
    normal.fromBufferAttribute(normals, index);
    normal.x += (cushion * positions.getX(index)) / size[0];
    normal.y += (cushion * positions.getY(index)) / size[1];
    normal.normalize();
    normals.setXYZ(index, normal.x, normal.y, normal.z);
  }
  return geometry;
}

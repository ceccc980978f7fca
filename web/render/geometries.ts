import { BufferGeometry, Float32BufferAttribute, SphereGeometry, Vector3 } from "three";
import type { Batch } from "../bridge/messages.ts";
import { rim } from "./rim.ts";
import type { TierSettings } from "./tiers.ts";

/** The signs of x and y in each quarter of a turn. */
const QUARTERS = [
  [1, 1],
  [-1, 1],
  [-1, -1],
  [1, -1],
] as const;

export const QUAD = { corners: QUARTERS.length, indices: [0, 1, 2, 0, 2, 3] };

/** So many unit squares, all in the same place. */
export function quads(count: number): BufferGeometry {
  const positions: number[] = [];
  const indices: number[] = [];
  for (let quad = 0; quad < count; quad++) {
    positions.push(...QUARTERS.flatMap(([x, y]) => [x / 2, y / 2, 0]));
    indices.push(...QUAD.indices.map((corner) => QUAD.corners * quad + corner));
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setIndex(indices);
}

export function solid(batch: Batch, tier: TierSettings): BufferGeometry {
  switch (batch.mesh) {
    case "quad":
      return quads(1).setAttribute(
        "normal",
        new Float32BufferAttribute(
          QUARTERS.flatMap(() => [0, 0, 1]),
          3,
        ),
      );
    case "sphere":
      return sphere(tier);
    case "roundedBox":
      return roundedBox(batch, tier.bevelSegments);
    case "rim":
    case "trough":
      return rim(batch, tier.bevelSegments);
  }
}

/**
 * With a pole towards the viewer, the outline is its finest circle. Its normal is worked out for each
 * pixel, so two rings look the same as many. Only real shadows need its back.
 */
function sphere({ physical, sphereSegments }: TierSettings): BufferGeometry {
  const halves = physical ? 2 : 1;
  return new SphereGeometry(
    0.5,
    sphereSegments,
    2 * halves,
    0,
    2 * Math.PI,
    0,
    (halves * Math.PI) / 2,
  ).rotateX(Math.PI / 2);
}

/**
 * A sphere, pulled apart into the box's eight corners. Its poles are the front and the back, so the
 * outline is fine while the long, thin strips along the edges, which are dear, are few.
 */
function roundedBox({ size, bevel, cushion }: Batch, segments: number): BufferGeometry {
  // A narrow bevel looks as smooth with fewer steps, and such boxes come in hundreds.
  const rings = Math.ceil(segments * Math.min(bevel / Math.min(...size) / 0.25, 1)) || 1;
  const steps = 2 * rings;
  const positions: number[] = [];
  const normals: number[] = [];
  const vertex = (corner: Vector3, down: number, round: number): number => {
    const normal = new Vector3(
      Math.sin(down) * Math.cos(round),
      Math.sin(down) * Math.sin(round),
      Math.cos(down),
    );
    const place = new Vector3(...size).multiplyScalar(0.5).subScalar(bevel).multiply(corner);
    positions.push(...place.addScaledVector(normal, bevel));
    // Leaning the normals outwards shades a flat face like a cushion, while numbers still lie flat.
    normal.x += (cushion * place.x) / size[0];
    normal.y += (cushion * place.y) / size[1];
    return normals.push(...normal.normalize()) / 3 - 1;
  };

  // Each loop runs round the box, from its front to its back. At a pole a corner is one vertex.
  const loops = Array.from({ length: 2 * rings + 2 }, (_, loop) => {
    const ring = loop > rings ? loop - 1 : loop;
    return QUARTERS.flatMap(([x, y], quarter) => {
      const corner = new Vector3(x, y, loop > rings ? -1 : 1);
      const down = (Math.PI * ring) / (2 * rings);
      const pole = ring % (2 * rings) === 0 ? vertex(corner, down, 0) : undefined;
      return Array.from(
        { length: steps + 1 },
        (_, step) => pole ?? vertex(corner, down, (Math.PI / 2) * (quarter + step / steps)),
      );
    });
  });
  const last = normals.length / 3 - 1;
  const triangles = [QUAD.indices, QUAD.indices.map((corner) => last - corner)];
  for (const [index, near] of loops.slice(0, -1).entries()) {
    const far = loops[index + 1] ?? [];
    for (const [step, first] of near.entries()) {
      const [a = 0, b = 0, c = 0] = [
        far[step],
        far[(step + 1) % far.length],
        near[(step + 1) % far.length],
      ];
      triangles.push(a === b ? [] : [first, a, b], first === c ? [] : [first, b, c]);
    }
  }
  return new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3))
    .setIndex(triangles.flat());
}

import { BufferGeometry, Float32BufferAttribute } from "three";
import type { Batch } from "../bridge/messages.ts";

const QUARTER_TURN = Math.PI / 2;

/**
 * A wall with a round front, bent round a rounded rectangle. A trough has no top side, and its two
 * ends are domed. `segments` is the number of steps in an eighth of a turn.
 */
export function rim({ mesh, size, bevel, corner }: Batch, segments: number): BufferGeometry {
  const [width, height, depth] = size;
  const steps = 2 * segments;
  const positions: number[] = [];
  const normals: number[] = [];
  const indices: number[] = [];
  // A section runs up the outer side, over the front and down the inner side, and closes behind.
  const points = steps + 3;

  /** Its middle is at (x, y), and its outer side faces `outwards`. `dome` bends it along the wall. */
  const addSection = (x: number, y: number, outwards: number, dome = 0): void => {
    const first = positions.length / 3;
    for (let point = 0; point < points; point++) {
      const step = Math.min(Math.max(point - 1, 0), steps);
      const over = (Math.PI * step) / steps;
      const [across, along] = [Math.cos(over) * Math.cos(dome), Math.sin(dome)];
      const normalX = across * Math.cos(outwards) - along * Math.sin(outwards);
      const normalY = across * Math.sin(outwards) + along * Math.cos(outwards);
      const normalZ = Math.sin(over) * Math.cos(dome);
      const z = step === point - 1 ? depth / 2 + bevel * (normalZ - 1) : -depth / 2;
      normals.push(normalX, normalY, normalZ);
      positions.push(x + bevel * normalX, y + bevel * normalY, z);
      const [here, next] = [first + point, first + ((point + 1) % points)];
      if (first > 0) {
        indices.push(here - points, here, next, here - points, next, next - points);
      }
    }
  };
  /** Quarters count anticlockwise from the top right. */
  const addCorner = (quarter: number, lastStep = steps): void => {
    const middle = (quarter + 0.5) * QUARTER_TURN;
    for (let step = 0; step <= lastStep; step++) {
      const angle = (quarter + step / steps) * QUARTER_TURN;
      addSection(
        Math.sign(Math.cos(middle)) * (width / 2 - corner) + (corner - bevel) * Math.cos(angle),
        Math.sign(Math.sin(middle)) * (height / 2 - corner) + (corner - bevel) * Math.sin(angle),
        angle,
      );
    }
  };
  /** The left end (-1) opens from its tip, and the right (1) closes to it. */
  const addEnd = (side: number): void => {
    for (let step = 0; step <= steps; step++) {
      const dome = (step / steps + (side - 1) / 2) * QUARTER_TURN;
      addSection(side * (width / 2 - bevel), height / 2 - bevel, (1 - side) * QUARTER_TURN, dome);
    }
  };

  if (mesh === "trough") {
    addEnd(-1);
    addCorner(2);
    addCorner(3);
    addEnd(1);
  } else {
    for (const quarter of [0, 1, 2, 3]) {
      addCorner(quarter);
    }
    addCorner(0, 0);
  }
  return new BufferGeometry()
    .setIndex(indices)
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("normal", new Float32BufferAttribute(normals, 3));
}

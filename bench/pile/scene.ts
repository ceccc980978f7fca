// The scene and the measures of src/games/balls/rules/benchmark.cpp, for other engines.

export const GRAVITY = 30;
export const FRICTION = 0.3;
export const RESTITUTION = 0.2;
export const STEP_SECONDS = 1 / 60;

const STEPS = 600;
const SEEDS = [1, 2, 3, 4, 5];
const HEIGHT = 200;
const PITCH = 1.6;

export interface Ball {
  x: number;
  y: number;
  radius: number;
}

export interface Wall {
  x: number;
  y: number;
  halfWidth: number;
  halfHeight: number;
}

export interface Scene {
  width: number;
  walls: Wall[];
  balls: Ball[];
}

export interface MovingBall extends Ball {
  speed: number;
}

export interface Simulation {
  step(): void;
  read(): MovingBall[];
  free?(): void;
}

export type Engine = (scene: Scene) => Simulation;

/** What `./run cli pile N` prints. */
export interface Figures {
  us: number;
  overlapPct: number;
  speed: number;
  escaped: number;
}

function makeScene(count: number, seed: number): Scene {
  let state = seed;
  const draw = (): number => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state / 2 ** 32;
  };
  const width = count > 150 ? 32 : 10;
  const columns = Math.floor(width / PITCH + 1e-9);
  const left = (width - (columns - 1) * PITCH) / 2;
  const balls = Array.from({ length: count }, (_, index) => ({
    radius: 0.25 + 0.5 * draw(),
    x: left + (index % columns) * PITCH + 0.08 * (draw() - 0.5),
    y: 1 + Math.floor(index / columns) * PITCH,
  }));
  // Thick, so that no engine loses a ball through them.
  const half = 5;
  const side = { y: HEIGHT / 2, halfWidth: half, halfHeight: HEIGHT / 2 };
  const floor = { x: width / 2, y: -half, halfWidth: width / 2 + 2 * half, halfHeight: half };
  return { width, balls, walls: [floor, { ...side, x: -half }, { ...side, x: width + half }] };
}

function worstOverlap(balls: Ball[], width: number): number {
  let worst = 0;
  for (const [index, { x, y, radius }] of balls.entries()) {
    worst = Math.max(worst, 1 - Math.min(x, width - x, y) / radius);
    for (const other of balls.slice(0, index)) {
      const depth = radius + other.radius - Math.hypot(x - other.x, y - other.y);
      worst = Math.max(worst, depth / Math.min(radius, other.radius));
    }
  }
  return worst;
}

function runOnce(engine: Engine, scene: Scene): Figures {
  const simulation = engine(scene);
  const start = performance.now();
  for (let step = 0; step < STEPS; step++) {
    simulation.step();
  }
  const us = (1000 * (performance.now() - start)) / STEPS;
  const inside = simulation
    .read()
    .filter(({ x, y }) => x >= 0 && x <= scene.width && y >= 0 && y <= HEIGHT);
  simulation.free?.();
  return {
    us,
    overlapPct: 100 * worstOverlap(inside, scene.width),
    speed: inside.reduce((sum, { speed }) => sum + speed, 0) / inside.length,
    escaped: scene.balls.length - inside.length,
  };
}

/** Half a second of free fall, which catches an engine that was given the wrong units. */
function checkGravity(engine: Engine): void {
  const simulation = engine({ ...makeScene(0, 0), balls: [{ x: 5, y: 50, radius: 0.5 }] });
  for (let step = 0; step < 30; step++) {
    simulation.step();
  }
  const speed = simulation.read()[0]?.speed ?? 0;
  simulation.free?.();
  if (Math.abs(speed - GRAVITY / 2) > 0.1) {
    throw new Error(`half a second of free fall gave a speed of ${speed}, not ${GRAVITY / 2}`);
  }
}

/** Medians over the seeds, after a run to warm up. Escapes are added up. */
export function measure(engine: Engine, count: number): Figures {
  checkGravity(engine);
  runOnce(engine, makeScene(count, 0));
  const runs = SEEDS.map((seed) => runOnce(engine, makeScene(count, seed)));
  const median = (key: keyof Figures): number =>
    runs.map((run) => run[key]).toSorted((a, b) => a - b)[SEEDS.length >> 1] ?? Number.NaN;
  return {
    us: median("us"),
    overlapPct: median("overlapPct"),
    speed: median("speed"),
    escaped: runs.reduce((sum, { escaped }) => sum + escaped, 0),
  };
}

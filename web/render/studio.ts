// The high tier's lighting: soft ambient light, one lamp that casts shadows, and something to reflect.

import {
  AmbientLight,
  Color,
  DirectionalLight,
  DoubleSide,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  PMREMGenerator,
  Scene,
  Vector3,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from "three";
import type { Scenery } from "../bridge/messages.ts";

const SHADOW_MAP_PIXELS = 1024;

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

export class Studio {
  readonly #lamp = new DirectionalLight();
  readonly #reflections: WebGLRenderTarget;

  constructor(renderer: WebGLRenderer, scene: Scene) {
    renderer.shadowMap.enabled = true;
    this.#lamp.castShadow = true;
    this.#lamp.shadow.mapSize.setScalar(SHADOW_MAP_PIXELS);
    this.#lamp.shadow.radius = 4;
    this.#lamp.shadow.normalBias = 0.03;
    this.#reflections = photographPanels(renderer);
    scene.environment = this.#reflections.texture;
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
    this.#reflections.dispose();
  }
}

function photographPanels(renderer: WebGLRenderer): WebGLRenderTarget {
  const room = new Scene();
  room.background = new Color(0x000000);
  const panels = PANELS.map(({ at, size, glow }) => {
    const material = new MeshBasicMaterial({
      color: new Color(glow, glow, glow),
      side: DoubleSide,
    });
    const panel = new Mesh(new PlaneGeometry(size[0], size[1]), material);
    panel.position.fromArray(at);
    panel.lookAt(new Vector3());
    return panel;
  });
  const generator = new PMREMGenerator(renderer);
  const target = generator.fromScene(room.add(...panels), 0.02, 0.1, 100, { size: 128 });
  generator.dispose();
  for (const panel of panels) {
    panel.geometry.dispose();
    panel.material.dispose();
  }
  return target;
}

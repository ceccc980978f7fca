import type { Device } from "./tiers.ts";

const SOFTWARE_RENDERERS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

/** Undefined while the browser gives no WebGL 2. */
export function probeDevice(): Device | undefined {
  const context = document.createElement("canvas").getContext("webgl2");
  if (context === null) {
    return undefined;
  }
  const debug = context.getExtension("WEBGL_debug_renderer_info");
  const renderer = String(context.getParameter(debug?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  context.getExtension("WEBGL_lose_context")?.loseContext();
  return {
    software: SOFTWARE_RENDERERS.test(renderer),
    handheld: matchMedia("(pointer: coarse)").matches,
    cores: navigator.hardwareConcurrency,
    gigabytes: (navigator as { deviceMemory?: number }).deviceMemory,
  };
}

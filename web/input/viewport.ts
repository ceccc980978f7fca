import type { Box, Request } from "../bridge/messages.ts";

function boxOf(selector: string): Box {
  const { left, top, right, bottom } =
    document.querySelector(selector)?.getBoundingClientRect() ?? new DOMRect();
  return { left, top, right, bottom };
}

/** The room that CSS has left for the scene, in a `surface` that fills the window. */
export function measureViewport(surface: HTMLElement): Request {
  return {
    type: "viewport",
    width: surface.clientWidth,
    height: surface.clientHeight,
    board: boxOf("[data-stage]"),
    preview: boxOf("[data-preview]"),
  };
}

import type { Catalogue } from "../bridge/messages.ts";

const FONT = "600 100px Fredoka, sans-serif";
const CELL_PIXELS = 160;
/** In digit heights. */
const OUTLINE_WIDTH = 0.1;

export interface Atlas {
  columns: number;
  /** How wide each glyph is, in digit heights. */
  advances: number[];
  /**
   * Every glyph, with its face in the red channel and its outline in the green. A canvas is wiped
   * when the GPU's process dies, so each WebGL context paints one for itself.
   */
  paint(): HTMLCanvasElement;
}

function newPen(pixels: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement("canvas"), { width: pixels, height: pixels });
  const pen = canvas.getContext("2d");
  if (pen === null) {
    throw new Error("This browser cannot draw on a canvas.");
  }
  pen.font = FONT;
  return pen;
}

function digitHeightOf(pen: CanvasRenderingContext2D): number {
  return pen.measureText("1").actualBoundingBoxAscent;
}

function paint(letters: string[], { columns, cellSize }: Catalogue["atlas"]): HTMLCanvasElement {
  const pen = newPen(columns * CELL_PIXELS);
  pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.globalCompositeOperation = "lighter";

  const digitHeight = digitHeightOf(pen);
  const scale = CELL_PIXELS / cellSize / digitHeight;
  pen.lineWidth = 2 * OUTLINE_WIDTH * digitHeight;
  pen.strokeStyle = "#0f0";
  pen.fillStyle = "#ff0";

  for (const [glyph, letter] of letters.entries()) {
    const x = ((glyph % columns) + 0.5) * CELL_PIXELS;
    const y = (Math.floor(glyph / columns) + 0.5) * CELL_PIXELS;
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.strokeText(letter, 0, digitHeight / 2);
    pen.fillText(letter, 0, digitHeight / 2);
  }
  return pen.canvas;
}

export async function bakeAtlas(layout: Catalogue["atlas"]): Promise<Atlas> {
  // If the font never comes, the system's own is better than no numbers.
  await document.fonts.load(FONT, "0").catch(() => undefined);

  const { firstGlyph, columns } = layout;
  const letters = Array.from({ length: columns * columns }, (_, glyph) =>
    String.fromCharCode(firstGlyph + glyph),
  );
  const pen = newPen(1);
  const digitHeight = digitHeightOf(pen);
  return {
    columns,
    advances: letters.map((letter) => pen.measureText(letter).width / digitHeight),
    paint: () => paint(letters, layout),
  };
}

import type { Catalogue } from "../bridge/messages.ts";

const FONT = "600 100px Fredoka, sans-serif";
const CELL_PIXELS = 160;
/** In digit heights. */
const OUTLINE_WIDTH = 0.1;

/** Every glyph, with its face in the red channel and its outline in the green. */
export interface Atlas {
  image: HTMLCanvasElement;
  columns: number;
  /** How wide each glyph is, in digit heights. */
  advances: number[];
}

export async function bakeAtlas({
  firstGlyph,
  columns,
  cellSize,
}: Catalogue["atlas"]): Promise<Atlas> {
  // If the font never comes, the system's own is better than no numbers.
  await document.fonts.load(FONT, "0").catch(() => undefined);

  const image = document.createElement("canvas");
  image.width = columns * CELL_PIXELS;
  image.height = columns * CELL_PIXELS;
  const pen = image.getContext("2d");
  if (pen === null) {
    throw new Error("This browser cannot draw on a canvas.");
  }
  pen.fillRect(0, 0, image.width, image.height);
  pen.font = FONT;
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.globalCompositeOperation = "lighter";

  const digitHeight = pen.measureText("1").actualBoundingBoxAscent;
  const scale = CELL_PIXELS / cellSize / digitHeight;
  pen.lineWidth = 2 * OUTLINE_WIDTH * digitHeight;
  pen.strokeStyle = "#0f0";
  pen.fillStyle = "#ff0";

  const advances = Array.from({ length: columns * columns }, (_, glyph) => {
    const letter = String.fromCharCode(firstGlyph + glyph);
    const x = ((glyph % columns) + 0.5) * CELL_PIXELS;
    const y = (Math.floor(glyph / columns) + 0.5) * CELL_PIXELS;
    pen.setTransform(scale, 0, 0, scale, x, y);
    pen.strokeText(letter, 0, digitHeight / 2);
    pen.fillText(letter, 0, digitHeight / 2);
    return pen.measureText(letter).width / digitHeight;
  });
  return { image, columns, advances };
}

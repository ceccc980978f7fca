import type { Catalogue, Text } from "../bridge/messages.ts";
import { capitals, decimalMark } from "../language/format.ts";
import { say } from "../language/words.ts";

const GLYPH_FONT = "600 100px Fredoka, sans-serif";
const PHRASE_FONT = "600 100px Wording, Fredoka, sans-serif";
const CELL_PIXELS = 160;
/** In digit heights. */
const OUTLINE_WIDTH = 0.1;

/** A part of the atlas, and where its top left corner goes. */
export interface Patch {
  canvas: HTMLCanvasElement;
  x: number;
  y: number;
}

function newPen(columns: number, rows: number): CanvasRenderingContext2D {
  const size = { width: columns * CELL_PIXELS, height: rows * CELL_PIXELS };
  const pen = Object.assign(document.createElement("canvas"), size).getContext("2d");
  if (pen === null) {
    throw new Error("This browser cannot draw on a canvas.");
  }
  pen.fillRect(0, 0, size.width, size.height);
  pen.textAlign = "center";
  pen.lineJoin = "round";
  pen.globalCompositeOperation = "lighter";
  pen.strokeStyle = "#0f0";
  pen.fillStyle = "#ff0";
  return pen;
}

/**
 * The glyphs of numbers and the phrases that are on the board, with their faces in the red channel and
 * their outlines in the green. Widths are in digit heights. A canvas is wiped when the GPU's process
 * dies, so none is kept: each WebGL context has one painted for itself.
 */
export class Atlas {
  readonly columns: number;
  readonly rows: number;
  /** By their places. */
  readonly phrases = new Map<number, Text>();

  readonly #layout: Catalogue["atlas"];
  readonly #ruler = newPen(1, 1);
  readonly #digitHeight: number;

  static async create(layout: Catalogue["atlas"]): Promise<Atlas> {
    // If the font never comes, the system's own is better than no numbers.
    await document.fonts.load(GLYPH_FONT, "0").catch(() => undefined);
    return new Atlas(layout);
  }

  private constructor(layout: Catalogue["atlas"]) {
    const { columns, glyphRows, phrases, phraseColumns } = layout;
    this.#layout = layout;
    this.columns = columns;
    this.rows = glyphRows + Math.ceil((phrases * phraseColumns) / columns);
    this.#ruler.font = GLYPH_FONT;
    this.#digitHeight = this.#ruler.measureText("1").actualBoundingBoxAscent;
  }

  advances(): number[] {
    return this.#glyphs().map((glyph) => this.#measure(glyph, GLYPH_FONT));
  }

  widthOf(phrase: Text): number {
    return this.#measure(capitals(say(phrase)), PHRASE_FONT);
  }

  paint(): HTMLCanvasElement {
    const pen = newPen(this.columns, this.rows);
    pen.font = GLYPH_FONT;
    for (const [index, glyph] of this.#glyphs().entries()) {
      const [column, row] = [index % this.columns, Math.floor(index / this.columns)];
      this.#write(pen, glyph, [column + 0.5, row + 0.5], this.#layout.cellSize);
    }
    pen.resetTransform();
    for (const place of this.phrases.keys()) {
      const { canvas, x, y } = this.paintPhrase(place);
      pen.drawImage(canvas, x, y);
    }
    return pen.canvas;
  }

  paintPhrase(place: number): Patch {
    const { glyphRows, phraseColumns, phraseCellSize, phraseMargin } = this.#layout;
    const phrase = this.phrases.get(place) ?? "";
    const span = this.widthOf(phrase) + phraseMargin;
    const cellSize = Math.max(phraseCellSize, span / phraseColumns);
    const pen = newPen(phraseColumns, 1);
    pen.font = PHRASE_FONT;
    this.#write(pen, capitals(say(phrase)), [span / cellSize / 2, 0.5], cellSize);
    const cell = place * phraseColumns;
    return {
      canvas: pen.canvas,
      x: (cell % this.columns) * CELL_PIXELS,
      y: (glyphRows + Math.floor(cell / this.columns)) * CELL_PIXELS,
    };
  }

  #glyphs(): string[] {
    return [...this.#layout.glyphs.replace(".", decimalMark())];
  }

  #measure(text: string, font: string): number {
    this.#ruler.font = font;
    return this.#ruler.measureText(text).width / this.#digitHeight;
  }

  /** Its middle is given in cells. */
  #write(
    pen: CanvasRenderingContext2D,
    text: string,
    [x, y]: [number, number],
    cellSize: number,
  ): void {
    const scale = CELL_PIXELS / cellSize / this.#digitHeight;
    pen.lineWidth = 2 * OUTLINE_WIDTH * this.#digitHeight;
    pen.setTransform(scale, 0, 0, scale, x * CELL_PIXELS, y * CELL_PIXELS);
    pen.strokeText(text, 0, this.#digitHeight / 2);
    pen.fillText(text, 0, this.#digitHeight / 2);
  }
}

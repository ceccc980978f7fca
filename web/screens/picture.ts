// Paints the results as a picture to pass on. It is fetched when a player first asks for one.

import type { Result, Text, Viewport } from "../bridge/messages.ts";
import { formatDay, formatNumber, formatTime } from "../language/format.ts";
import { say } from "../language/words.ts";

/** The picture is laid out as a page would be, and has this many pixels to each of the page's. */
export const PIXEL_RATIO = 2;

/** Four by five, which feeds and chats show whole. */
const [WIDTH, HEIGHT] = [540, 675];
const MARGIN = 24;
const CARD = { top: 488, height: 150, corner: 28 };

export const VIEWPORT: Viewport = {
  type: "viewport",
  width: WIDTH,
  height: HEIGHT,
  board: { left: MARGIN, top: 86, right: WIDTH - MARGIN, bottom: CARD.top - 20 },
  preview: { left: 0, top: 0, right: 0, bottom: 0 },
};

type Pen = CanvasRenderingContext2D;

interface Lettering {
  x?: number;
  y: number;
  size: number;
  /** One of the page's custom properties. */
  colour?: string;
  /** It shrinks to fit. */
  width?: number;
}

/** `board` is the scene as it is drawn in `VIEWPORT`. The colours and the type are the page's. */
export async function paintPicture(
  title: Text,
  result: Result,
  board: CanvasImageSource,
): Promise<Blob> {
  const canvas = document.createElement("canvas");
  Object.assign(canvas, { width: WIDTH * PIXEL_RATIO, height: HEIGHT * PIXEL_RATIO });
  const pen = canvas.getContext("2d");
  if (pen === null) {
    throw new Error("The browser gives no canvas.");
  }
  pen.scale(PIXEL_RATIO, PIXEL_RATIO);
  paintSky(pen);
  // Offline, or in a game that has none, the sky does by itself.
  await paintBackdrop(pen).catch(() => undefined);
  pen.drawImage(board, 0, 0, WIDTH, HEIGHT);
  write(pen, say(result.game), { y: 34, size: 32 });
  write(pen, say(["text.apart", result.mode, formatDay(Date.now())]), { y: 64, size: 17 });
  // Nobody passes on a picture to say that a game is over.
  const plain: Text = [result.milliseconds === null ? "hud.score" : "hud.time"];
  paintCard(pen, say(String(title) === "results.over" ? plain : title), result);
  write(pen, "Quintet", { y: HEIGHT - 16, size: 17 });
  return new Promise((resolve, reject) =>
    canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error("No picture was made.")))),
  );
}

function styleOf(property: string): string {
  return getComputedStyle(document.body).getPropertyValue(property);
}

function paintSky(pen: Pen): void {
  const sky = pen.createLinearGradient(0, 0, 0, HEIGHT);
  sky.addColorStop(0, styleOf("--sky-top"));
  sky.addColorStop(1, styleOf("--sky-bottom"));
  const glow = pen.createRadialGradient(
    WIDTH / 2,
    HEIGHT * 0.4,
    0,
    WIDTH / 2,
    HEIGHT * 0.4,
    WIDTH * 0.7,
  );
  glow.addColorStop(0, `${styleOf("--glow")}70`);
  glow.addColorStop(1, `${styleOf("--glow")}00`);
  for (const fill of [sky, glow]) {
    pen.fillStyle = fill;
    pen.fillRect(0, 0, WIDTH, HEIGHT);
  }
}

async function paintBackdrop(pen: Pen): Promise<void> {
  const backdrop = new Image();
  backdrop.src = styleOf("background-image").match(/url\("(.*)"\)/)?.[1] ?? "";
  await backdrop.decode();
  const width = Math.max(WIDTH, (HEIGHT * backdrop.width) / backdrop.height);
  pen.drawImage(backdrop, (WIDTH - width) / 2, 0, width, HEIGHT);
}

function paintCard(pen: Pen, title: string, { score, milliseconds, figures }: Result): void {
  const { top, height, corner } = CARD;
  const width = WIDTH - 2 * MARGIN;
  const slab = (colour: string, ...box: [number, number, number, number]): void => {
    pen.fillStyle = styleOf(colour);
    pen.beginPath();
    pen.roundRect(...box, corner);
    pen.fill();
  };
  slab("--key-edge", MARGIN, top + 5, width, height);
  slab("--panel", MARGIN, top, width, height);
  pen.strokeStyle = styleOf("--key");
  pen.lineWidth = 2;
  pen.stroke();

  // The title is a ribbon over the card's top edge.
  const ribbon = { y: top + 2, size: 20, colour: "--on-accent", width: width - 100 };
  const ribbonWidth = setType(pen, title, ribbon) + 44;
  slab("--accent", (WIDTH - ribbonWidth) / 2, top - 15, ribbonWidth, 32);
  write(pen, title, ribbon);

  const total = milliseconds === null ? formatNumber(score) : formatTime(milliseconds);
  write(pen, total, { y: top + 55, size: 62, width: width - 40 });
  const pitch = (width - 20) / Math.max(figures.length, 3);
  for (const [index, { label, value }] of figures.entries()) {
    const column = { x: WIDTH / 2 + (index - (figures.length - 1) / 2) * pitch, width: pitch - 10 };
    write(pen, say(value), { ...column, y: top + 104, size: 27, colour: "--highlight" });
    write(pen, say(label), { ...column, y: top + 128, size: 14, colour: "--ink-soft" });
  }
}

/** Returns the width that the text will take. */
function setType(pen: Pen, text: string, { size, width = WIDTH - 2 * MARGIN }: Lettering): number {
  const font = (pixels: number): string => `600 ${pixels}px ${styleOf("font-family")}`;
  pen.font = font(size);
  const natural = pen.measureText(text).width;
  pen.font = font(size * Math.min(1, width / natural));
  return Math.min(natural, width);
}

function write(pen: Pen, text: string, lettering: Lettering): void {
  setType(pen, text, lettering);
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.fillStyle = styleOf(lettering.colour ?? "--ink");
  pen.fillText(text, lettering.x ?? WIDTH / 2, lettering.y);
}

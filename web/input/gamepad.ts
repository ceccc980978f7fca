import type { Send } from "../bridge/messages.ts";
import type { Guard } from "./guard.ts";

/** The buttons of the standard mapping, by index. A gap is a stick's click. */
const BUTTONS = "A B X Y L1 R1 L2 R2 Select Start - - Up Down Left Right".split(" ");

/** How far the left stick must lean to count as the pad: further for up, which drops hard. */
const LEAN = { sideways: 0.5, down: 0.6, up: 0.9 };

const MENU_KEYS: Record<string, string> = {
  Up: "ArrowUp",
  Down: "ArrowDown",
  Left: "ArrowLeft",
  Right: "ArrowRight",
  B: "Escape",
};

/** Clockwise from the top. */
const HAT = ["Up", "Up Right", "Right", "Down Right", "Down", "Down Left", "Left", "Up Left"];

/**
 * A pad that the browser does not know reports its D-pad as axes. On Windows and macOS that is the
 * tenth, which steps from -1 to 1 round the eight directions, and rests past 1. On Linux it is the
 * last two.
 */
function unmappedDirections({ axes, buttons }: Gamepad): string[] {
  const hat = axes[9];
  if (hat !== undefined) {
    const step = ((hat + 1) * (HAT.length - 1)) / 2;
    // Until it is first touched it reads 0, which lies between two steps.
    return Math.abs(step - Math.round(step)) < 0.1 ? (HAT[Math.round(step)]?.split(" ") ?? []) : [];
  }
  // With that many buttons the D-pad is four of them, and the last axes may be triggers.
  const [x = 0, y = 0] = buttons.length < BUTTONS.length ? axes.slice(-2) : [];
  return Object.entries({ Left: -x, Right: x, Up: -y, Down: y }).flatMap(([name, lean]) =>
    lean === 1 ? [name] : [],
  );
}

export function pressedNames(pad: Gamepad): string[] {
  const [x = 0, y = 0] = pad.axes;
  const leaning = {
    Left: x < -LEAN.sideways,
    Right: x > LEAN.sideways,
    Up: y < -LEAN.up,
    Down: y > LEAN.down,
  };
  return [
    ...BUTTONS.filter((_, index) => pad.buttons[index]?.pressed),
    ...Object.entries(leaning).flatMap(([name, leans]) => (leans ? [name] : [])),
    ...(pad.mapping === "standard" ? [] : unmappedDirections(pad)),
  ];
}

/** In a menu a gamepad is the arrows, Enter and Escape. */
function workMenu(name: string): void {
  const focused =
    document.activeElement instanceof HTMLElement ? document.activeElement : document.body;
  const key = name === "A" ? "Enter" : MENU_KEYS[name];
  if (name === "A" && focused.matches("button, a")) {
    focused.click();
  } else if (key !== undefined) {
    focused.dispatchEvent(
      new KeyboardEvent("keydown", { key, code: key, bubbles: true, cancelable: true }),
    );
  }
}

/** Browsers send no events for buttons, so pads are polled, but only while one is connected. */
export function listenToGamepads(send: Send, guard: Guard, playing: () => boolean): void {
  /** For each side. When two people play, the last pad is on the right, and any other on the left. */
  let held = [new Set<string>(), new Set<string>()];
  let polling = false;

  const change = (name: string, down: boolean, side: number): void => {
    if (down && !guard.admits(`Gamepad${name}`)) {
      return;
    }
    if (down && !playing() && name !== "Start") {
      workMenu(name);
    } else {
      send({ type: "key", code: `Gamepad${name}`, label: "", down, side });
    }
  };

  const poll = (): void => {
    const pads = navigator.getGamepads().filter((pad) => pad !== null);
    const now = [pads.slice(0, -1), pads.slice(-1)].map(
      (own) => new Set(own.flatMap(pressedNames)),
    );
    for (const [side, pressed] of now.entries()) {
      const before = held[side] ?? pressed;
      for (const name of new Set([...before, ...pressed])) {
        if (pressed.has(name) !== before.has(name)) {
          change(name, pressed.has(name), side);
        }
      }
    }
    held = now;
    polling = pads.length > 0;
    if (polling) {
      requestAnimationFrame(poll);
    }
  };

  window.addEventListener("gamepadconnected", () => polling || poll());
  window.addEventListener("gamepaddisconnected", () => send({ type: "pause" }));
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Ladder, Medals, Menu, Send, Ware } from "../bridge/messages.ts";
import { CONTROLS } from "./controls.tsx";
import { moveFocus } from "./focus.ts";

/** One place to stop in each row. */
const STOPS = '[tabindex="0"], button:enabled:not([tabindex]), input[type="text"], select';

const SCROLL_PIXELS = 90;

/** Scrolls whatever there is to read above the menu. Returns whether it had further to go. */
function scrollReading(step: number): boolean {
  const reading = document.querySelector(".sheet-body");
  const before = reading?.scrollTop;
  reading?.scrollBy(0, step * SCROLL_PIXELS);
  return reading?.scrollTop !== before;
}

interface Props {
  menu: Menu;
  wares?: Ware[] | undefined;
  medals?: Medals | undefined;
  ladder?: Ladder;
  /** False while something covers the menu. */
  active?: boolean;
  send: Send;
}

/**
 * A menu's rows. Up and down move the focus from row to row. Enter or Space presses the button that
 * has it, and from any other row the primary one; but in a shop only Buy buys, and Enter leads to it.
 */
export function Rows({
  menu,
  wares = [],
  medals,
  ladder,
  active = true,
  send,
}: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    const rows = list.current;
    if (!active || rows === null) {
      return;
    }
    const onKey = (event: KeyboardEvent): void => {
      const target = event.target instanceof Element ? event.target : document.body;
      const selects =
        event.key === "Enter" || (event.key === " " && !target.matches("input[type=text]"));
      if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        event.preventDefault();
        const step = event.key === "ArrowDown" ? 1 : -1;
        if (!scrollReading(step)) {
          const tools =
            rows
              .closest("main")
              ?.querySelectorAll<HTMLElement>(".start-tools button, .health input") ?? [];
          moveFocus([...rows.querySelectorAll<HTMLElement>(STOPS), ...tools], step);
        }
      } else if (selects && !event.repeat && !target.matches("button, a, select")) {
        event.preventDefault();
        const primary = rows.querySelector<HTMLElement>(".primary");
        if (wares.length === 0) {
          primary?.click();
        } else if (event.key === "Enter") {
          primary?.focus();
        }
      }
    };
    const chosen = rows.querySelector<HTMLElement>(".mode[aria-current]");
    const first = chosen ?? rows.querySelector<HTMLElement>(menu.startsAtTop ? STOPS : ".primary");
    // A ring is for keys, and on a touch screen waits for one.
    const ring = matchMedia("(hover: none)").matches && { focusVisible: false };
    first?.focus({ preventScroll: chosen === null, ...ring });
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [active, menu.startsAtTop, wares.length]);

  return (
    <div class="rows" ref={list}>
      {menu.rows.map((row) => {
        const Control = CONTROLS[row.kind];
        const choose = (value: number | string): void =>
          send({ type: "choose", row: row.id, value });
        // The primary button keeps its focus when its job changes.
        const key = row.kind === "primary" ? row.kind : row.id;
        return (
          <Control
            key={key}
            row={row}
            wares={wares}
            medals={medals}
            ladder={ladder}
            send={send}
            choose={choose}
          />
        );
      })}
    </div>
  );
}

import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Row, Send } from "../bridge/messages.ts";
import { Icon } from "./icons.tsx";

interface RowProps {
  row: Row;
  choose(value: number): void;
}

interface Props {
  rows: Row[];
  /** False while something covers the menu. */
  active?: boolean;
  send: Send;
}

/** A menu's rows. The primary button takes the focus; up and down move it from row to row. */
export function Rows({ rows, active = true, send }: Props): JSX.Element {
  const list = useRef<HTMLDivElement>(null);

  useLayoutEffect(() => {
    if (!active) {
      return;
    }
    const primary = list.current?.querySelector<HTMLElement>(".primary");
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === "ArrowDown" || event.key === "ArrowUp") {
        event.preventDefault();
        moveFocus(list.current, event.key === "ArrowDown" ? 1 : -1);
      } else if (event.key === "Enter" && !event.repeat && !isButton(event.target)) {
        event.preventDefault();
        primary?.click();
      }
    };
    primary?.focus({ preventScroll: true });
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [active]);

  return (
    <div class="rows" ref={list}>
      {rows.map((row) => {
        const Control = CONTROLS[row.kind];
        const choose = (value: number): void => send({ type: "choose", row: row.id, value });
        return <Control key={row.id} row={row} choose={choose} />;
      })}
    </div>
  );
}

function isButton(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest("button, a") !== null;
}

function moveFocus(list: HTMLElement | null, step: number): void {
  const stops = [...(list?.querySelectorAll<HTMLElement>("button, input:checked") ?? [])];
  const from = stops.findIndex((stop) => stop.matches(":focus"));
  stops.at((from + step) % stops.length)?.focus();
}

function Button({ row, choose }: RowProps): JSX.Element {
  return (
    <button
      type="button"
      class={row.kind === "primary" ? "button primary" : "button"}
      onClick={() => choose(0)}
    >
      <Icon name={row.icon} />
      <span>{row.label}</span>
      {row.detail !== "" && <small>{row.detail}</small>}
    </button>
  );
}

function Toggle({ row, choose }: RowProps): JSX.Element {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (event.key === "ArrowLeft" || event.key === "ArrowRight") {
      choose(1 - row.value);
    }
  };
  return (
    <button
      type="button"
      class="toggle"
      role="switch"
      aria-checked={row.value === 1}
      onClick={() => choose(1 - row.value)}
      onKeyDown={onKeyDown}
    >
      <Icon name={row.icon} />
      <span>{row.label}</span>
      <i />
    </button>
  );
}

function Stepper({ row, choose }: RowProps): JSX.Element {
  return (
    <div class="stepper" role="radiogroup" aria-label={row.label}>
      {row.icon !== "" && (
        <span class="stepper-label">
          <Icon name={row.icon} />
          {row.label}
        </span>
      )}
      <div class="segments">
        {row.options.map((option, value) => (
          <label key={option}>
            <input
              type="radio"
              name={row.id}
              checked={value === row.value}
              onChange={() => choose(value)}
            />
            <span>{option}</span>
          </label>
        ))}
      </div>
      {row.detail !== "" && <small>{row.detail}</small>}
    </div>
  );
}

const CONTROLS: Record<Row["kind"], (props: RowProps) => JSX.Element> = {
  primary: Button,
  button: Button,
  toggle: Toggle,
  stepper: Stepper,
};

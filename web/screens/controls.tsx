// One control for each kind of row. Left and right are handled here, and not left to the browser,
// because a gamepad's presses are made-up events that a browser would ignore.

import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Row, Ware } from "../bridge/messages.ts";
import { sideways } from "./focus.ts";
import { formatNumber } from "./format.ts";
import { Icon } from "./icons.tsx";
import { LinkRow } from "./link-row.tsx";
import { themeStyle } from "./theme.ts";

interface Props {
  row: Row;
  wares: Ware[];
  choose(value: number | string): void;
}

function Button({ row, choose }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={row.kind === "button" ? "button" : `button ${row.kind}`}
      disabled={!row.enabled}
      onClick={() => choose(0)}
    >
      <Icon name={row.icon} />
      <span>{row.label}</span>
      {row.detail !== "" && <small>{row.detail}</small>}
    </button>
  );
}

function Item({ row, choose }: Props): JSX.Element {
  return (
    <button
      type="button"
      class={row.value === 1 ? "line waiting" : "line"}
      disabled={!row.enabled}
      onClick={() => choose(0)}
    >
      <span>{row.label}</span>{" "}
      {row.detail === "" ? <Icon name={row.icon} /> : <kbd>{row.detail}</kbd>}
    </button>
  );
}

function Toggle({ row, choose }: Props): JSX.Element {
  return (
    <button
      type="button"
      class="line toggle"
      role="switch"
      aria-checked={row.value === 1}
      onClick={() => choose(1 - row.value)}
      onKeyDown={(event) => sideways(event) !== 0 && choose(1 - row.value)}
    >
      <Icon name={row.icon} />
      <span>{row.label}</span>
      <small aria-hidden>{row.value === 1 ? "On" : "Off"}</small>
      <i />
    </button>
  );
}

function Stepper({ row, choose }: Props): JSX.Element {
  const last = row.options.length - 1;
  const step = (by: number): void => choose(Math.min(Math.max(row.value + by, 0), last));
  const arrow = (by: number, icon: string, verb: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={`${verb} ${row.label}`}
      disabled={!row.enabled || row.value === (by < 0 ? 0 : last)}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => step(by)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <div class="line stepper">
      <span>
        {row.label}
        {row.detail !== "" && <small>{row.detail}</small>}
      </span>
      {arrow(-1, "back", "Lower")}
      <div
        role="spinbutton"
        tabIndex={0}
        aria-label={row.label}
        aria-disabled={!row.enabled}
        aria-valuenow={row.value}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuetext={row.options[row.value]}
        onKeyDown={(event) => sideways(event) !== 0 && step(sideways(event))}
      >
        {row.options[row.value]}
      </div>
      {arrow(1, "forward", "Raise")}
    </div>
  );
}

/** Every option of a row as a radio button, each showing `face(value)`. */
function Radios({
  row,
  choose,
  face,
}: Props & { face(value: number): ComponentChildren }): JSX.Element {
  // A sheet may show the same row as the screen beneath it.
  const group = useId();
  const onKeyDown = (event: KeyboardEvent, value: number): void => {
    if (sideways(event) !== 0 && event.target instanceof Element) {
      event.preventDefault();
      const next = (value + sideways(event) + row.options.length) % row.options.length;
      event.target.closest("[role=radiogroup]")?.querySelectorAll("input")[next]?.focus();
      choose(next);
    }
  };
  return (
    <div class={row.kind} role="radiogroup" aria-label={row.label}>
      {row.options.map((option, value) => (
        <label key={option}>
          <input
            type="radio"
            name={group}
            checked={value === row.value}
            tabIndex={value === Math.max(row.value, 0) ? 0 : -1}
            onChange={() => choose(value)}
            onKeyDown={(event) => onKeyDown(event, value)}
          />
          {face(value)}
        </label>
      ))}
    </div>
  );
}

function Segments(props: Props): JSX.Element {
  const { icon, label, options, detail } = props.row;
  return (
    <div class="choice">
      {icon !== "" && (
        <span class="choice-label">
          <Icon name={icon} />
          {label}
        </span>
      )}
      <Radios {...props} face={(value) => <span>{options[value]}</span>} />
      {detail !== "" && <small>{detail}</small>}
    </div>
  );
}

function Gallery(props: Props): JSX.Element {
  const face = (value: number): ComponentChildren => {
    const ware = props.wares[value];
    return (
      ware && (
        <span
          class="swatch"
          data-tone={ware.theme.dark ? "dark" : "light"}
          style={themeStyle(ware.theme)}
        >
          {props.row.options[value]}
          <small>
            {!ware.owned && <Icon name="coins" />}
            {ware.worn ? "In use" : ware.owned ? "Yours" : formatNumber(ware.price)}
          </small>
        </span>
      )
    );
  };
  return <Radios {...props} face={face} />;
}

function Slider({ row, choose }: Props): JSX.Element {
  const last = row.options.length - 1;
  return (
    <input
      type="range"
      class="slider"
      aria-label={row.label}
      aria-valuetext={row.options[row.value]}
      tabIndex={row.enabled ? 0 : -1}
      disabled={!row.enabled}
      max={last}
      value={row.value}
      onInput={(event) => choose(event.currentTarget.valueAsNumber)}
      onKeyDown={(event) => {
        if (sideways(event) !== 0) {
          event.preventDefault();
          choose(Math.min(Math.max(row.value + sideways(event), 0), last));
        }
      }}
    />
  );
}

function Text({ row, choose }: Props): JSX.Element {
  // The field keeps its own text, so that the engine's echo never moves the caret.
  const [first] = useState(row.detail);
  const field = useRef<HTMLInputElement>(null);
  // A letter goes into the field wherever the focus has strayed, and a space never does.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === " " && event.target === field.current) {
        event.preventDefault();
      } else if (/^\S$/u.test(event.key)) {
        field.current?.focus();
      }
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);
  return (
    <label class="letters">
      {row.label}
      <input
        type="text"
        ref={field}
        maxLength={3}
        defaultValue={first}
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => choose(event.currentTarget.value.toUpperCase().toWellFormed())}
      />
    </label>
  );
}

export const CONTROLS: Record<Row["kind"], (props: Props) => JSX.Element> = {
  primary: Button,
  button: Button,
  beside: Button,
  tile: Button,
  item: Item,
  toggle: Toggle,
  segments: Segments,
  stepper: Stepper,
  gallery: Gallery,
  slider: Slider,
  text: Text,
  link: LinkRow,
};

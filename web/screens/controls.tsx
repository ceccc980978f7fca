// One control for each kind of row. Left and right are handled here, and not left to the browser,
// because a gamepad's presses are made-up events that a browser would ignore.

import type { ComponentChildren, JSX } from "preact";
import type { Ladder, Medals, Row, Send, Ware } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { CalendarRow } from "./calendar.tsx";
import { sideways } from "./focus.ts";
import { Icon } from "./icons.tsx";
import { LadderRow } from "./ladder-row.tsx";
import { LanguageRow } from "./language-row.tsx";
import { LettersRow } from "./letters-row.tsx";
import { LinkRow } from "./link-row.tsx";
import { CardRow, MedalsRow, PickerRow } from "./mode-rows.tsx";
import { Radios } from "./radios.tsx";
import { themeStyle } from "./theme.ts";

export interface ControlProps {
  row: Row;
  wares: Ware[];
  medals: Medals | undefined;
  ladder: Ladder | undefined;
  send: Send;
  choose(value: number | string): void;
}

function Button({ row, choose }: ControlProps): JSX.Element {
  return (
    <button
      type="button"
      class={row.kind === "button" ? "button" : `button ${row.kind}`}
      data-row={row.id}
      disabled={!row.enabled}
      onClick={() => choose(0)}
    >
      <Icon name={row.icon} />
      <span>{say(row.label)}</span>
      {row.detail !== "" && <small>{say(row.detail)}</small>}
    </button>
  );
}

function Item({ row, choose }: ControlProps): JSX.Element {
  return (
    <button
      type="button"
      class={row.value === 1 ? "line waiting" : "line"}
      data-row={row.id}
      disabled={!row.enabled}
      onClick={() => choose(0)}
    >
      <span>{say(row.label)}</span>{" "}
      {row.detail === "" ? <Icon name={row.icon} /> : <kbd>{say(row.detail)}</kbd>}
    </button>
  );
}

function Toggle({ row, choose }: ControlProps): JSX.Element {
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
      <span>{say(row.label)}</span>
      <small aria-hidden>{row.value === 1 ? word("menu.on") : word("menu.off")}</small>
      <i />
    </button>
  );
}

function Stepper({ row, choose }: ControlProps): JSX.Element {
  const last = row.options.length - 1;
  const step = (by: number): void => choose(Math.min(Math.max(row.value + by, 0), last));
  const arrow = (by: number, icon: string, id: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      aria-label={word(id, row.label)}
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
        {say(row.label)}
        {row.detail !== "" && <small>{say(row.detail)}</small>}
      </span>
      {arrow(-1, "back", "menu.lower")}
      <div
        role="spinbutton"
        tabIndex={0}
        aria-label={say(row.label)}
        aria-disabled={!row.enabled}
        aria-valuenow={row.value}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuetext={say(row.options[row.value] ?? "")}
        onKeyDown={(event) => sideways(event) !== 0 && step(sideways(event))}
      >
        {say(row.options[row.value] ?? "")}
      </div>
      {arrow(1, "forward", "menu.raise")}
    </div>
  );
}

function Segments(props: ControlProps): JSX.Element {
  const { icon, label, options, detail } = props.row;
  return (
    <div class="choice">
      {icon !== "" && (
        <span class="choice-label">
          <Icon name={icon} />
          {say(label)}
        </span>
      )}
      <Radios {...props} face={(value) => <span>{say(options[value] ?? "")}</span>} />
      {detail !== "" && <small>{say(detail)}</small>}
    </div>
  );
}

function Gallery(props: ControlProps): JSX.Element {
  const face = (value: number): ComponentChildren => {
    const ware = props.wares[value];
    return (
      ware && (
        <span
          class="swatch"
          data-tone={ware.theme.dark ? "dark" : "light"}
          style={themeStyle(ware.theme)}
        >
          {say(props.row.options[value] ?? "")}
          <small>
            {!ware.owned && <Icon name={ware.level > 0 ? "prize" : "coins"} />}
            {termsOf(ware)}
          </small>
        </span>
      )
    );
  };
  return <Radios {...props} face={face} />;
}

function termsOf({ worn, owned, level, price }: Ware): string {
  if (owned) {
    return worn ? word("shop.worn") : word("shop.owned");
  }
  return level > 0 ? word("level.title", level) : formatNumber(price);
}

function Slider({ row, choose }: ControlProps): JSX.Element {
  const last = row.options.length - 1;
  return (
    <input
      type="range"
      class="slider"
      aria-label={say(row.label)}
      aria-valuetext={say(row.options[row.value] ?? "")}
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

export const CONTROLS: Record<Row["kind"], (props: ControlProps) => JSX.Element> = {
  primary: Button,
  button: Button,
  beside: Button,
  tile: Button,
  item: Item,
  card: CardRow,
  medals: MedalsRow,
  toggle: Toggle,
  segments: Segments,
  stepper: Stepper,
  picker: PickerRow,
  gallery: Gallery,
  ladder: LadderRow,
  slider: Slider,
  calendar: CalendarRow,
  letters: LettersRow,
  language: LanguageRow,
  link: LinkRow,
};

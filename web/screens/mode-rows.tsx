// The rows by which a player chooses what to play.

import type { JSX } from "preact";
import { say, word } from "../language/words.ts";
import type { ControlProps } from "./controls.tsx";
import { sideways } from "./focus.ts";
import { Icon } from "./icons.tsx";
import { MedalStrip } from "./medals.tsx";

/** The chosen mode and what it is. It opens the list, and left and right step through that. */
export function PickerRow({ row, choose, send }: ControlProps): JSX.Element {
  const count = row.options.length;
  return (
    <button
      type="button"
      class="mode picker"
      data-row={row.id}
      aria-haspopup="dialog"
      onClick={() => send({ type: "modes" })}
      onKeyDown={(event) =>
        sideways(event) !== 0 && choose((row.value + sideways(event) + count) % count)
      }
    >
      <span aria-live="polite">
        <span class="unseen">{say(row.label)}</span> <b>{say(row.options[row.value] ?? "")}</b>{" "}
        <small>{say(row.detail)}</small>
      </span>
      <Icon name="list" />
    </button>
  );
}

export function CardRow({ row, choose }: ControlProps): JSX.Element {
  return (
    <button
      type="button"
      class="mode"
      data-row={row.id}
      aria-current={row.value === 1 || undefined}
      onClick={() => choose(0)}
    >
      <span>
        <b>{say(row.label)}</b>{" "}
        {row.options.map((tag) => (
          <em key={String(tag)}>{say(tag)} </em>
        ))}
        <small>{say(row.detail)}</small>
      </span>
      {row.value === 1 && <Icon name="won" />}
    </button>
  );
}

export function MedalsRow({ row, medals, choose }: ControlProps): JSX.Element {
  return (
    <button type="button" class="mode medals" data-row={row.id} onClick={() => choose(0)}>
      {medals && <MedalStrip {...medals} />}
      <Icon name="calendar" />
      <span class="unseen">{word("calendar.title")}</span>
    </button>
  );
}

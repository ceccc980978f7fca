import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";
import { say } from "../language/words.ts";
import type { ControlProps } from "./controls.tsx";
import { sideways } from "./focus.ts";

/** Every option of a row as a radio button, each showing `face(value)`. */
export function Radios({
  row,
  choose,
  face,
}: ControlProps & { face(value: number): ComponentChildren }): JSX.Element {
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
    <div class={row.kind} role="radiogroup" aria-label={say(row.label)}>
      {row.options.map((option, value) => (
        <label key={String(option)}>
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

import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { DAY_MILLISECONDS, formatDate } from "../language/format.ts";
import { word } from "../language/words.ts";
import type { ControlProps } from "./controls.tsx";
import { sideways } from "./focus.ts";
import { Icon } from "./icons.tsx";
import { Medal, nameOfMedal } from "./medals.tsx";

const WEEK = 7;
/** 5 January 1970. */
const A_MONDAY = 4;

/** The first day of the month that is so many months after this day's. */
function firstOfMonth(day: number, months = 0): number {
  const date = new Date(day * DAY_MILLISECONDS);
  return Date.UTC(date.getUTCFullYear(), date.getUTCMonth() + months) / DAY_MILLISECONDS;
}

/** A month of days, each with its medal. The arrow keys go from day to day, and so turn the page. */
export function CalendarRow({ row, choose }: ControlProps): JSX.Element {
  const today = row.value;
  const [cursor, setCursor] = useState(today);
  const grid = useRef<HTMLDivElement>(null);
  const movedByKey = useRef(false);
  const first = firstOfMonth(cursor);
  const next = firstOfMonth(cursor, 1);

  useLayoutEffect(() => {
    if (movedByKey.current) {
      grid.current?.querySelector<HTMLElement>(`[data-day="${cursor}"]`)?.focus();
    }
    movedByKey.current = false;
  }, [cursor]);

  const onKeyDown = (event: KeyboardEvent): void => {
    const weeks = Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    const day = cursor + sideways(event) + WEEK * weeks;
    // Down from the last week is left for the menu, which goes on to its next row.
    if (day !== cursor && day >= 0 && day <= today) {
      event.preventDefault();
      event.stopPropagation();
      movedByKey.current = true;
      setCursor(day);
    }
  };
  const turner = (day: number, icon: string, label: string): JSX.Element => (
    <button
      type="button"
      tabIndex={-1}
      class={icon}
      aria-label={label}
      disabled={day < 0 || day > today}
      onMouseDown={(event) => event.preventDefault()}
      onClick={() => setCursor(day)}
    >
      <Icon name={icon} />
    </button>
  );

  return (
    <div class="month" ref={grid}>
      {turner(first - 1, "back", word("calendar.earlier"))}
      <b aria-live="polite">{formatDate("month", cursor)}</b>
      {turner(next, "forward", word("calendar.later"))}
      {Array.from({ length: WEEK }, (_, weekday) => (
        <small key={`weekday ${weekday}`} aria-hidden>
          {formatDate("weekday", A_MONDAY + weekday)}
        </small>
      ))}
      {Array.from({ length: next - first }, (_, place) => {
        const day = first + place;
        const mark = row.letters[row.letters.length - 1 - (today - day)] ?? "0";
        const medal = Number(mark) || 0;
        const said = medal > 0 ? nameOfMedal(medal) : mark === "p" && word("calendar.played");
        return (
          <button
            key={place}
            type="button"
            style={{ gridColumn: ((day + WEEK - A_MONDAY) % WEEK) + 1 }}
            data-day={day}
            tabIndex={day === cursor ? 0 : -1}
            aria-current={day === today && "date"}
            aria-label={said ? word("text.labelled", ["day", day], said) : formatDate("date", day)}
            disabled={day > today}
            onClick={() => choose(day)}
            onKeyDown={onKeyDown}
          >
            {place + 1}
            {medal > 0 ? <Medal medal={medal} /> : mark === "p" && <Icon name="won" />}
          </button>
        );
      })}
    </div>
  );
}

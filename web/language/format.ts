// Numbers, dates and lists, as the language that is shown writes them.

import type { Points } from "../bridge/messages.ts";
import { isSameLanguage } from "./languages.ts";

/** Each is made when it is first needed, since making one takes milliseconds. */
function lazily<Format>(make: () => Format): () => Format {
  let made: Format | undefined;
  return () => {
    made ??= make();
    return made;
  };
}

interface Formats {
  language: string;
  number(): Intl.NumberFormat;
  short(): Intl.NumberFormat;
  seconds(): Intl.NumberFormat;
  list(): Intl.ListFormat;
  or(): Intl.ListFormat;
  day(): Intl.DateTimeFormat;
  date(): Intl.DateTimeFormat;
  month(): Intl.DateTimeFormat;
  weekday(): Intl.DateTimeFormat;
}

function formatsFor(language: string): Formats {
  const number = (options: Intl.NumberFormatOptions): Formats["number"] =>
    lazily(() => new Intl.NumberFormat(language, options));
  const list = (options: Intl.ListFormatOptions): Formats["list"] =>
    lazily(() => new Intl.ListFormat(language, options));
  // The order of day and month goes by the player's region.
  const date = (options: Intl.DateTimeFormatOptions): Formats["day"] =>
    lazily(
      () =>
        new Intl.DateTimeFormat(
          navigator.languages.find((tag) => isSameLanguage(tag, language)) ?? language,
          options,
        ),
    );
  // Our days are the Gregorian calendar's, and are numbered alike in every zone.
  const ours = { timeZone: "UTC", calendar: "gregory" };
  return {
    language,
    number: number({}),
    short: number({ notation: "compact" }),
    seconds: number({ minimumIntegerDigits: 2, minimumFractionDigits: 2 }),
    list: list({ style: "narrow" }),
    or: list({ type: "disjunction" }),
    day: date({ dateStyle: "medium" }),
    date: date({ ...ours, dateStyle: "medium" }),
    month: date({ ...ours, month: "long", year: "numeric" }),
    weekday: date({ ...ours, weekday: "narrow" }),
  };
}

let formats = formatsFor("en");

export function setLocale(language: string): void {
  formats = formatsFor(language);
}

export function formatNumber(value: Points): string {
  const digits = formats.number().format(typeof value === "string" ? BigInt(value) : value);
  return digits.replace("-", "−");
}

export function decimalMark(): string {
  return formats.number().format(0.5).charAt(1);
}

/** As "1.2K". */
export function formatShort(value: number): string {
  return formats.short().format(value);
}

export function formatList(joint: "list" | "or", items: string[]): string {
  return formats[joint]().format(items);
}

/** From the earliest of some dates to the latest. */
export function formatDays(milliseconds: number[]): string {
  const range = formats.day().formatRange(Math.min(...milliseconds), Math.max(...milliseconds));
  // Our Japanese face has the wave dash, and not the tilde that looks the same.
  return range.replace("\uff5e", "\u301c");
}

export function formatDay(milliseconds: number): string {
  return formats.day().format(milliseconds);
}

export const DAY_MILLISECONDS = 86_400_000;

/** Of a day that is counted from 1 January 1970. */
export function formatDate(part: "date" | "month" | "weekday", day: number): string {
  return formats[part]().format(day * DAY_MILLISECONDS);
}

/** As "1:05.42". */
export function formatTime(milliseconds: Points): string {
  const hundredths = Math.floor(Number(milliseconds) / 10);
  return `${Math.floor(hundredths / 6000)}:${formats.seconds().format((hundredths % 6000) / 100)}`;
}

/** Minutes and seconds. */
export function formatClock(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** In Turkish the capital of i is İ. */
export function capitals(text: string): string {
  return text.toLocaleUpperCase(formats.language);
}

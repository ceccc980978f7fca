import type { Points } from "../bridge/messages.ts";

const NUMBERS = new Intl.NumberFormat("en");
const SHORT_NUMBERS = new Intl.NumberFormat("en", { notation: "compact" });
const DAYS = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  year: "numeric",
});

export function formatNumber(value: Points): string {
  return NUMBERS.format(typeof value === "string" ? BigInt(value) : value);
}

/** As "1.2K". */
export function formatShort(value: number): string {
  return SHORT_NUMBERS.format(value);
}

/** From the earliest of some dates to the latest. */
export function formatDays(milliseconds: number[]): string {
  return DAYS.formatRange(Math.min(...milliseconds), Math.max(...milliseconds));
}

export function formatDay(milliseconds: number): string {
  return DAYS.format(milliseconds);
}

/** As "1:05.42". */
export function formatTime(milliseconds: Points): string {
  const hundredths = Math.floor(Number(milliseconds) / 10);
  const seconds = ((hundredths % 6000) / 100).toFixed(2);
  return `${Math.floor(hundredths / 6000)}:${seconds.padStart(5, "0")}`;
}

const NUMBERS = new Intl.NumberFormat("en");
const DAYS = new Intl.DateTimeFormat(undefined, {
  day: "numeric",
  month: "short",
  year: "numeric",
});

export function formatNumber(value: number): string {
  return NUMBERS.format(value);
}

export function formatDay(milliseconds: number): string {
  return DAYS.format(milliseconds);
}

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

/** As "1:05.42". */
export function formatTime(milliseconds: number): string {
  const hundredths = Math.floor(milliseconds / 10);
  const seconds = ((hundredths % 6000) / 100).toFixed(2);
  return `${Math.floor(hundredths / 6000)}:${seconds.padStart(5, "0")}`;
}

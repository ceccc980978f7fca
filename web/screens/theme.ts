import type { Theme } from "../bridge/messages.ts";

/** The custom properties that styles/base.css builds every colour from. */
export function themeStyle(theme: Theme): string {
  return [
    `color-scheme: ${theme.dark ? "dark" : "light"}`,
    `--sky-top: ${theme.skyTop}`,
    `--sky-bottom: ${theme.skyBottom}`,
    `--glow: ${theme.glow}`,
    `--panel: ${theme.panel}`,
    `--accent: ${theme.accent}`,
  ].join("; ");
}

export function applyTheme(theme: Theme): void {
  document.documentElement.style.cssText = themeStyle(theme);
  document.documentElement.dataset.tone = theme.dark ? "dark" : "light";
  document.querySelector('meta[name="theme-color"]')?.setAttribute("content", theme.skyTop);
}

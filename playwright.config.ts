import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./scripts/browser.ts";

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: "build/browser-tests",
  reporter: "list",
  forbidOnly: true,
  // Without a GPU one browser already keeps two cores busy. The limits only catch a hang.
  workers: 1,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // The tests of offline play allow service workers again.
  use: { launchOptions: LAUNCH_OPTIONS, screenshot: "only-on-failure", serviceWorkers: "block" },
});

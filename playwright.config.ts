import { globSync } from "node:fs";
import { defineConfig } from "@playwright/test";
import { LAUNCH_OPTIONS } from "./scripts/browser.ts";

/** With no GPU, Mesa draws in half the time that Chromium's own SwiftShader takes. */
const hasMesa =
  LAUNCH_OPTIONS.executablePath?.endsWith("chromium-headless-shell") === true &&
  globSync("/usr/lib/*/{libEGL.so.1,libEGL_mesa.so.0,dri/swrast_dri.so}").length === 3;
const BY_MESA = {
  args: ["--use-angle=gl-egl", "--ignore-gpu-blocklist", "--disable-gpu-compositing"],
  env: { ...process.env, EGL_PLATFORM: "surfaceless" },
};

export default defineConfig({
  testDir: "tests",
  testMatch: "**/*.spec.ts",
  outputDir: "build/browser-tests",
  reporter: "list",
  forbidOnly: true,
  // One browser spends much of its time waiting for a countdown or an ending.
  workers: 2,
  fullyParallel: true,
  // The limits only catch a hang.
  timeout: 180_000,
  expect: { timeout: 30_000 },
  // The tests of offline play allow service workers again.
  use: {
    launchOptions: { ...LAUNCH_OPTIONS, ...(hasMesa ? BY_MESA : {}) },
    screenshot: "only-on-failure",
    serviceWorkers: "block",
  },
});

import { spawnSync } from "node:child_process";

/** The three builds of the command line. */
export const BUILDS = {
  sanitized: ["build/sanitize/quintet"],
  native: ["build/release/quintet"],
  wasm: [process.execPath, "build/wasm/quintet.js"],
};

export function cli([program, ...first], args, input = "") {
  const { status, stdout, stderr } = spawnSync(program, [...first, ...args], {
    input,
    encoding: "utf8",
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  const lines = stdout.split("\n").filter((line) => line !== "");
  return { status, stderr, lines: lines.map((line) => JSON.parse(line)) };
}

// Runs clang-tidy on the units of the sanitize build, or on those with a path that holds an argument.
//
// A unit's files are joined into one text, because some checks look only at the main file and would
// skip an included one. Under `./run test --full` each file stands alone instead, which shows that
// it includes what it needs, and the static analyser runs too.
//
// A clean result is remembered, across clones, until a source, a project header that it includes,
// the flags, the checks or the toolchain change.

import { execFile, execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { cpSync, existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, relative } from "node:path";

const BUILD = "build/sanitize";
const JOINED = "build/tidy";
const INCLUDE_ROOTS = ["src", "tests", "bench", "."];
const CONFIGURATIONS = [".clang-tidy", "tests/.clang-tidy", "environment.yml"];
const CLANG_TIDY = process.env.QUINTET_CLANG_TIDY ?? "clang-tidy";
const STAMPS = join(process.env.QUINTET_CACHE ?? "build", "tidy");
const FULL = process.env.QUINTET_FULL !== undefined;

/** The check for a repeated #include starts afresh at any macro. */
const SEAM = "#undef QUINTET_NEXT_FILE\n";

interface Unit {
  sources: string[];
  /** The compiler and its flags. */
  command: string;
}

function includesOf(file: string): string[] {
  return [...readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm)].map(([, name = ""]) => {
    const found = INCLUDE_ROOTS.map((root) => join(root, name)).find(existsSync);
    if (found === undefined) {
      throw new Error(
        `${file} includes "${name}", which is not a path from src/, tests/ or bench/`,
      );
    }
    return found;
  });
}

function readUnits(): Unit[] {
  const text = readFileSync(`${BUILD}/compile_commands.json`, "utf8");
  return (JSON.parse(text) as { file: string; command: string }[]).flatMap(({ file, command }) => {
    const start = command.replaceAll(process.cwd(), ".").split(" -o ")[0] ?? "";
    if (relative(".", file).startsWith(BUILD) && file.endsWith(".cpp")) {
      // The build wrote it, to hold data.
      return [];
    }
    const sources = file.endsWith(".cpp") ? [relative(".", file)] : includesOf(file);
    return FULL
      ? sources.map((source) => ({ sources: [source], command: start }))
      : [{ sources, command: start }];
  });
}

function stampOf({ sources, command }: Unit): string {
  // A set visits what is added to it on the way.
  const inputs = new Set(sources);
  for (const input of inputs) {
    for (const header of includesOf(input)) {
      inputs.add(header);
    }
  }
  const hash = createHash("sha256").update(`${CLANG_TIDY} ${FULL} ${command}`);
  for (const input of [...CONFIGURATIONS, ...inputs]) {
    hash.update(readFileSync(input));
  }
  return join(STAMPS, hash.digest("hex"));
}

/** The file and line that a line of the joined text came from. */
function origin(sources: string[], line: number): string {
  let left = line;
  for (const source of sources) {
    const lines = readFileSync(source, "utf8").split("\n").length;
    if (left <= lines) {
      return `${source}:${left}`;
    }
    left -= lines;
  }
  return `${sources.at(-1)}`;
}

function joinedFile({ sources }: Unit): string {
  return join(JOINED, sources[0] ?? "");
}

/** Writes each unit's text, and the commands by which clang-tidy finds the compiler's headers. */
function prepare(all: Unit[]): void {
  rmSync(JOINED, { recursive: true, force: true });
  cpSync("tests/.clang-tidy", join(JOINED, "tests/.clang-tidy"));
  const builtIn = execFileSync("clang++", ["-print-resource-dir"], { encoding: "utf8" }).trim();
  const commands = all.map((unit) => {
    const file = joinedFile(unit);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, unit.sources.map((source) => readFileSync(source, "utf8")).join(SEAM));
    const command = `${unit.command} -resource-dir ${builtIn} -c ${file}`;
    return { directory: process.cwd(), file, command };
  });
  writeFileSync(join(JOINED, "compile_commands.json"), JSON.stringify(commands));
}

function isClean(unit: Unit): Promise<boolean> {
  const { sources } = unit;
  const file = joinedFile(unit);
  const flags = ["--quiet", "-p", JOINED, ...(FULL ? [] : ["--checks=-clang-analyzer-*"])];
  const options = { maxBuffer: Number.POSITIVE_INFINITY };
  return new Promise((resolve) => {
    execFile(CLANG_TIDY, [...flags, file], options, (error, found) => {
      const places = new RegExp(`\\S*${file}:(\\d+)`, "g");
      const report = found.replace(places, (_, line) => origin(sources, Number(line)));
      const name = sources.length > 1 ? dirname(sources.at(-1) ?? "") : sources[0];
      console.log(error === null ? `  ${name}` : report || error.message);
      resolve(error === null);
    });
  });
}

const filters = process.argv.slice(2);
const units = readUnits().filter(
  ({ sources }) => filters.length === 0 || filters.some((part) => sources.join().includes(part)),
);
if (units.length === 0) {
  throw new Error(`No source has any of these in its path: ${filters.join(", ")}`);
}
const waiting = units
  .map((unit) => ({ ...unit, stamp: stampOf(unit) }))
  .filter(({ stamp }) => !existsSync(stamp));
console.log(`${units.length - waiting.length} of ${units.length} units are known to be clean`);

async function work(): Promise<void> {
  for (let unit = waiting.shift(); unit !== undefined; unit = waiting.shift()) {
    if (await isClean(unit)) {
      writeFileSync(unit.stamp, "");
    } else {
      process.exitCode = 1;
    }
  }
}

mkdirSync(STAMPS, { recursive: true });
prepare(waiting);
await Promise.all(Array.from({ length: availableParallelism() }, work));

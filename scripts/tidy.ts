// Runs clang-tidy on every C++ file of the sanitize build, or on those whose path holds one of the
// arguments. A clean result is remembered, across clones, until the file, a project header that it
// includes, its flags, the checks or the toolchain change.

import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join, relative } from "node:path";

const BUILD = "build/sanitize";
const INCLUDE_ROOTS = ["src", "tests", "bench"];
const CONFIGURATIONS = [".clang-tidy", "tests/.clang-tidy", "environment.yml"];
const STAMPS = join(process.env.QUINTET_CACHE ?? "build", "tidy");

interface Unit {
  file: string;
  command: string;
}

/** `file` and every project header that it includes, however indirectly. */
function withHeaders(file: string, found = new Set<string>()): Set<string> {
  found.add(file);
  for (const [, name = ""] of readFileSync(file, "utf8").matchAll(/^#include "(.+)"/gm)) {
    const header = INCLUDE_ROOTS.map((root) => join(root, name)).find(existsSync);
    if (header === undefined) {
      throw new Error(
        `${file} includes "${name}", which is not a path from src/, tests/ or bench/`,
      );
    }
    if (!found.has(header)) {
      withHeaders(header, found);
    }
  }
  return found;
}

function stampOf({ file, command }: Unit): string {
  const hash = createHash("sha256").update(command.replaceAll(process.cwd(), ""));
  for (const input of [...CONFIGURATIONS, ...withHeaders(file)]) {
    hash.update(readFileSync(input));
  }
  return join(STAMPS, hash.digest("hex"));
}

function isClean(file: string): Promise<boolean> {
  return new Promise((resolve) => {
    const options = { maxBuffer: Number.POSITIVE_INFINITY };
    execFile("clang-tidy", ["--quiet", "-p", BUILD, file], options, (error, output, errors) => {
      console.log(error === null ? `  ${file}` : `${output}${errors}`);
      resolve(error === null);
    });
  });
}

const filters = process.argv.slice(2);
const units = (JSON.parse(readFileSync(`${BUILD}/compile_commands.json`, "utf8")) as Unit[])
  .map(({ file, command }) => ({ file: relative(".", file), command }))
  .filter(({ file }) => filters.length === 0 || filters.some((part) => file.includes(part)));
const waiting = units
  .map((unit) => ({ file: unit.file, stamp: stampOf(unit) }))
  .filter(({ stamp }) => !existsSync(stamp));
console.log(`${units.length - waiting.length} of ${units.length} files are known to be clean`);

async function work(): Promise<void> {
  for (let unit = waiting.shift(); unit !== undefined; unit = waiting.shift()) {
    if (await isClean(unit.file)) {
      writeFileSync(unit.stamp, "");
    } else {
      process.exitCode = 1;
    }
  }
}

mkdirSync(STAMPS, { recursive: true });
await Promise.all(Array.from({ length: availableParallelism() }, work));

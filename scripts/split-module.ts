// Splits the page's module into the arcade, a part for each game and one for files, and optimises them.
// Usage: node scripts/split-module.ts LINKED OUTPUT GAME...
// It writes OUTPUT.wasm, and OUTPUT-PART.wasm for each part. LINKED must have its mangled names.

import { execFile } from "node:child_process";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { promisify } from "node:util";

const ARCADE = "";

/** The part that opens a player's file. */
export const FILES = "files";

/** There is no `Import` until a file has been opened, so nothing else can reach its members. */
const OF_FILES = /^quintet_open_file$|7quintet6Import[\dCD]/;

/** Those that the module is compiled with, and no more, lest the optimiser bring in another. */
const FEATURES = ["simd", "exception-handling", "mutable-globals", "sign-ext"].map(
  (feature) => `--enable-${feature}`,
);

/** What Emscripten would ask for at -Oz, but that the table is not taken to be constant. */
const OPTIMISE = ["--post-emscripten", "--low-memory-unused", "-Oz", "--strip-producers"];

async function binaryen(program: string, ...args: string[]): Promise<string> {
  return (
    await promisify(execFile)(program, [...FEATURES, ...args], {
      maxBuffer: Number.POSITIVE_INFINITY,
    })
  ).stdout;
}

/**
 * The arcade reaches a game only through pointers, such as a view's virtual functions, and those are
 * named for the game. Whatever one game's pointers alone lead to is that game's.
 */
export function ownersIn(callGraph: string, games: string[]): Map<string, string> {
  const calls = Map.groupBy(callGraph.matchAll(/^ {2}"(.+)" -> "(.+)";/gm), ([, caller]) => caller);
  const owners = new Map<string, string>();
  const claim = (name: string, claimant: string): void => {
    const known = owners.get(name);
    const sole = known === undefined || known === claimant ? claimant : ARCADE;
    const owner = OF_FILES.test(name) ? FILES : sole;
    if (owner !== known) {
      owners.set(name, owner);
      for (const [, , callee = ""] of calls.get(name) ?? []) {
        claim(callee, owner);
      }
    }
  };
  // A mangled name gives each word's length before it.
  const gameName = new RegExp(games.map((id) => id.length + id).join("|"), "i");
  for (const [, name = ""] of callGraph.matchAll(/^ {2}"(.+)" \[style="filled, rounded"/gm)) {
    claim(name, gameName.exec(name)?.[0].replace(/^\d+/, "").toLowerCase() ?? ARCADE);
  }
  // Gray marks an export, and turquoise an import.
  for (const [, name = ""] of callGraph.matchAll(
    /^ {2}"(.+)" \[.*fillcolor="(gray|turquoise)"/gm,
  )) {
    claim(name, ARCADE);
  }
  return owners;
}

async function split(linked: string, output: string, games: string[]): Promise<void> {
  const folder = await mkdtemp(`${tmpdir()}/quintet-`);
  const [arcade, list] = [`${folder}/arcade.wasm`, `${folder}/list`];
  const owners = ownersIn(await binaryen("wasm-opt", linked, "--print-call-graph", "-q"), games);
  // wasm-split makes short names for what the parts share only if it drops those of the functions,
  // which it then knows by their numbers. So their owners are followed from one split to the next.
  let known = owners;
  let input = linked;
  // It goes first because it lengthens the table, and each part must know the final length.
  const parts = [FILES, ...games];
  for (const part of parts) {
    const own = [...known].filter(([, owner]) => owner === part).map(([name]) => name);
    if (own.length === 0) {
      throw new Error(`No function is named for ${part}, as a game's namespace must be.`);
    }
    await writeFile(list, own.join("\n"));
    const outputs = ["-o1", arcade, "-o2", `${folder}/${part}.wasm`];
    await binaryen("wasm-split", input, `--split-funcs=@${list}`, "--symbolmap", ...outputs);
    const names = (await readFile(`${arcade}.symbols`, "utf8")).match(/(?<=:).+/g) ?? [];
    const imports = WebAssembly.Module.imports(await WebAssembly.compile(await readFile(arcade)));
    known = new Map(
      names
        .slice(imports.length)
        .map((name, number) => [String(number), known.get(name) ?? ARCADE]),
    );
    input = arcade;
  }
  await Promise.all([
    binaryen("wasm-opt", arcade, ...OPTIMISE, "-o", `${output}.wasm`),
    ...parts.map((part) =>
      binaryen("wasm-opt", `${folder}/${part}.wasm`, ...OPTIMISE, "-o", `${output}-${part}.wasm`),
    ),
  ]);
  await rm(folder, { recursive: true });
}

if (import.meta.main) {
  const [linked = "", output = "", ...games] = process.argv.slice(2);
  await split(linked, output, games);
}

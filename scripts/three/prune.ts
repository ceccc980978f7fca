// Removes what a bundler cannot: methods that nothing calls, and branches for classes that are absent.

import { type ESTree, minifySync, parseSync, Visitor } from "vite";

interface Span {
  start: number;
  end: number;
}

interface Named extends Span {
  name: string;
}

interface Survey {
  methods: Named[];
  /** Every use of a property. */
  mentions: Named[];
  /** Uses of one such as `isMesh`, by which Three.js tells its classes apart. */
  flagsRead: Named[];
  written: Set<string>;
}

function nameOf(node: ESTree.Node): string | undefined {
  if (node.type === "MemberExpression") {
    return node.computed ? undefined : node.property.name;
  }
  return "key" in node && "computed" in node && !node.computed && node.key.type === "Identifier"
    ? node.key.name
    : undefined;
}

function survey(code: string): Survey {
  const found: Survey = { methods: [], mentions: [], flagsRead: [], written: new Set() };
  const called = new Set<ESTree.Node>();
  const note = (list: Named[], node: ESTree.Node, name = nameOf(node)): unknown =>
    name !== undefined && list.push({ name, start: node.start, end: node.end });
  const write = (node: ESTree.Node): unknown => found.written.add(nameOf(node) ?? "");
  new Visitor({
    MethodDefinition: (node) => (node.kind === "method" ? note(found.methods, node) : write(node)),
    CallExpression: ({ callee }) => called.add(callee),
    AssignmentExpression: ({ left }) => write(left),
    PropertyDefinition: write,
    Property: (node) => {
      write(node);
      note(found.mentions, node);
    },
    MemberExpression: (node) => {
      note(found.mentions, node);
      if (/^is[A-Z]/.test(nameOf(node) ?? "") && !called.has(node)) {
        note(found.flagsRead, node);
      }
    },
  }).visit(parseSync("three.js", code).program);
  return found;
}

const holds = (outer: Span, inner: Span): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** A method is alive if any live code names it, on whatever object. */
function deadMethods({ methods, mentions }: Survey, roots: ReadonlySet<string>): Named[] {
  const users = Map.groupBy(
    mentions,
    (mention) => methods.find((method) => holds(method, mention))?.name,
  );
  const alive = new Set([undefined, ...roots]);
  for (const name of alive) {
    for (const mention of users.get(name) ?? []) {
      alive.add(mention.name);
    }
  }
  return methods.filter(({ name }) => !alive.has(name));
}

function replaced(code: string, edits: (Span & { text: string })[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits.toSorted(
    (first, second) => first.start - second.start,
  )) {
    if (start >= done) {
      result += code.slice(done, start) + text;
      done = end;
    }
  }
  return result + code.slice(done);
}

/** `roots` are the names that other code may use. Each removal may allow more. */
export function prune(code: string, roots: ReadonlySet<string>): string {
  const found = survey(code);
  const edits = [
    ...deadMethods(found, roots).map((method) => ({ ...method, text: "" })),
    ...found.flagsRead
      .filter(({ name }) => !found.written.has(name))
      .map((flag) => ({ ...flag, text: "(void 0)" })),
  ];
  if (edits.length === 0) {
    return code;
  }
  const folded = minifySync("three.js", replaced(code, edits), { module: true, mangle: false });
  if (folded.errors.length > 0) {
    throw new Error(`Pruning broke Three.js: ${folded.errors[0]?.message}`);
  }
  return prune(folded.code, roots);
}

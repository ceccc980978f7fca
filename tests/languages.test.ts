// Holds the catalogues to the code, to one another and to their fonts.

import assert from "node:assert/strict";
import { globSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { parse } from "@messageformat/parser";
import * as fontkit from "fontkit";
import { readCatalogue } from "../scripts/catalogue-plugin.ts";
import { catalogueFolders, messagesIn, readMessages } from "../scripts/languages/catalogues.ts";
import { lettersOf, OWN_FACES } from "../scripts/languages/faces.ts";
import { firstKnown, LANGUAGES } from "../web/language/languages.ts";
import { ACCENTED, toPseudo } from "../web/language/pseudo.ts";

const { games } = await readCatalogue();
const FOLDERS = catalogueFolders("src/games", games);
const TAGS = Object.keys(LANGUAGES);
const ENGLISH = messagesIn("en", FOLDERS);

/** Each string in these files that has the form of an id. */
function idsIn(pattern) {
  const text = globSync(pattern).map((file) => readFileSync(file, "utf8"));
  const quoted = [...text.join().matchAll(/"([a-z]+\.[a-z\d-]+)"/g)].map((match) => match[1]);
  return new Set(quoted.filter((id) => !/\.(js|json|svg|txt|html|webmanifest)$/.test(id)));
}

/** A message's tokens, with those inside its plurals and choices. */
function tokensOf(message) {
  const flatten = (token) => [
    token,
    ...(token.cases ?? []).flatMap(({ tokens }) => tokens.flatMap(flatten)),
  ];
  return parse(message).flatMap(flatten);
}

const sorted = (items) => [...items].sort();

test("the shared catalogue has every id that shared code uses, and none that nothing does", () => {
  const shared = new Set(Object.keys(readMessages("web/words", "en")));
  const used = idsIn("{src/!(games|cli)/*pp,web/**/*.{ts,tsx,html},scripts/catalogue-plugin.ts}");
  assert.ok(used.size > 200);
  assert.deepEqual(sorted(used.difference(shared)), []);
  assert.deepEqual(sorted(shared.difference(used.union(idsIn("src/games/**/*pp")))), []);
});

test("each game's catalogue has just the ids that it uses and does not share", () => {
  const shared = new Set(Object.keys(readMessages("web/words", "en")));
  for (const { id } of games) {
    const own = Object.keys(readMessages(`src/games/${id}/words`, "en"));
    assert.deepEqual(sorted(own), sorted(idsIn(`src/games/${id}/**/*pp`).difference(shared)));
    assert.ok(own.every((each) => each.startsWith(`${id}.`)));
  }
});

/** Each argument, with how it is used: as words, as a number, or to choose among some cases. */
function argumentsOf(message) {
  const use = ({ type, param, cases }) =>
    ({ argument: "words", plural: "number", function: `number${param?.[0].value ?? ""}` })[type] ??
    sorted(cases.map(({ key }) => key));
  const placed = tokensOf(message).filter((token) => "arg" in token);
  return sorted(new Set(placed.map((token) => `${token.arg}: ${use(token)}`)));
}

for (const tag of TAGS.slice(1)) {
  test(`${tag} has every message, with the same arguments`, () => {
    for (const folder of FOLDERS) {
      const messages = readMessages(folder, tag);
      assert.deepEqual(Object.keys(messages), Object.keys(readMessages(folder, "en")));
      for (const [id, message] of Object.entries(messages)) {
        assert.deepEqual(argumentsOf(message), argumentsOf(ENGLISH[id]), id);
        assert.notEqual(message.trim(), "", id);
      }
    }
  });
}

test("each plural has every form that its language needs below a million", () => {
  // After a number, a Turkish noun has one form.
  for (const tag of TAGS.filter((each) => each !== "tr")) {
    const rules = new Intl.PluralRules(tag);
    const needed = new Set(Array.from({ length: 200 }, (_, count) => rules.select(count)));
    for (const [id, message] of Object.entries(messagesIn(tag, FOLDERS))) {
      for (const { cases } of tokensOf(message).filter(({ type }) => type === "plural")) {
        assert.deepEqual(sorted(needed.difference(new Set(cases.map(({ key }) => key)))), [], id);
      }
    }
  }
});

test("a note tells translators what each argument is", () => {
  for (const folder of FOLDERS) {
    const entries = JSON.parse(readFileSync(`${folder}/en.arb`, "utf8"));
    for (const [id, message] of Object.entries(readMessages(folder, "en"))) {
      for (const { arg } of tokensOf(message).filter((token) => "arg" in token)) {
        assert.ok(entries[`@${id}`]?.description.includes(`{${arg}}`), `${id}: {${arg}}`);
      }
    }
  }
});

test("every letter of every language has a glyph in the fonts that are shipped for it", () => {
  const ALPHABETS = { tr: /\p{L}/u, ru: /\p{Script=Cyrillic}/u };
  const open = (pattern) => globSync(`dist/${pattern}.woff2`).map((file) => fontkit.openSync(file));
  for (const tag of TAGS.filter((each) => OWN_FACES[each]?.length !== 0)) {
    const letters = lettersOf(tag, messagesIn(tag, FOLDERS)) + (tag === "en" ? ACCENTED : "");
    for (const weight of [400, 600]) {
      const own = open(`languages/${tag}/*-${weight + 200}-normal*`);
      const usual = open(`assets/*-${weight}-normal*`);
      const lacks = (letter) =>
        !(ALPHABETS[tag]?.test(letter) ? own : usual).some((font) =>
          font.hasGlyphForCodePoint(letter.codePointAt(0)),
        );
      assert.deepEqual([...letters.replace(/\s/g, "")].filter(lacks), [], tag);
    }
  }
});

test("the pseudo-language accents every vowel, is 40% longer, and keeps its arguments", () => {
  const words = toPseudo({
    plain: () => "Play again",
    quoting: ([name, side]) => `${name} ${side === "left" ? "left" : "right"}`,
  });
  assert.equal(words.plain([]), "Plááýý ágááíín");
  assert.equal(words.quoting(["Owl", "left"]), "Owl léééft");
});

test("the first language that we have is taken, whatever its region or case", () => {
  assert.equal(firstKnown(["", "nl", "DE-at", "en"]), "de");
  assert.equal(firstKnown(["pt_PT"]), "pt-BR");
  assert.equal(firstKnown(["zh-Hans-SG"]), "zh-CN");
  assert.equal(firstKnown(["constructor", "ko"]), "en");
});

// A language made from English, in which untranslated and clipped words stand out.

import { parse, type Token } from "@messageformat/parser";

const GROWTH = 1.4;
const PLAIN = "aeiouyAEIOUY";
const ACCENTED = "áéíóüýÁÉÍÓÜÝ";

/** Every vowel gets an accent, and vowels are repeated until the whole is long enough. */
function stretch(text: string): string {
  const vowels = [...text].filter((letter) => PLAIN.includes(letter)).length;
  const extra = Math.ceil(text.length * (GROWTH - 1));
  const added = (seen: number): number => Math.round((extra * seen) / vowels);
  let seen = 0;
  return text.replace(/[aeiouy]/gi, (vowel) => {
    seen++;
    return ACCENTED.charAt(PLAIN.indexOf(vowel)).repeat(1 + added(seen) - added(seen - 1));
  });
}

/** A message's tokens, with those inside its plurals and choices, in the order of its source. */
export function tokensOf(message: string): Token[] {
  const flatten = (token: Token): Token[] =>
    "cases" in token
      ? [token, ...token.cases.flatMap(({ tokens }) => tokens.flatMap(flatten))]
      : [token];
  return parse(message).flatMap(flatten);
}

export function toPseudo(message: string): string {
  return tokensOf(message)
    .filter(({ type }) => type === "content")
    .reduceRight(
      (whole, { ctx: { offset, text } }) =>
        whole.slice(0, offset) + stretch(text) + whole.slice(offset + text.length),
      message,
    );
}

// A language made from English, in which untranslated and clipped words stand out.

import type { Words } from "./words.ts";

const GROWTH = 1.4;
const PLAIN = "aeiouyAEIOUY";
export const ACCENTED = "áéíóüýÁÉÍÓÜÝ";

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

/** Texts that a message quotes stay as they are, so that one which was never worded still shows. */
function stretched(message: Words[string]): Words[string] {
  return (values) => {
    const marked = values.map((value, place) => {
      const mark = `{${place}}`;
      const isQuoted =
        typeof value === "string" && message(values.with(place, mark)).includes(mark);
      return isQuoted ? mark : value;
    });
    return message(marked).replace(/{(\d)}|[^{]+/g, (text, place?: string) =>
      place === undefined ? stretch(text) : String(values[Number(place)]),
    );
  };
}

export function toPseudo(english: Words): Words {
  return Object.fromEntries(
    Object.entries(english).map(([id, message]) => [id, stretched(message)]),
  );
}

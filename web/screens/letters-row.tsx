import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Row } from "../bridge/messages.ts";
import { capitals } from "../language/format.ts";
import { say } from "../language/words.ts";

const MOST_LETTERS = 3;

/** A letter is whatever a reader takes for one, however many code points it needs. */
function initialsIn(text: string): string {
  const letters = new Intl.Segmenter().segment(capitals(text.toWellFormed().replace(/\s/g, "")));
  return Array.from(letters, ({ segment }) => segment)
    .slice(0, MOST_LETTERS)
    .join("");
}

/** A box for initials, in any script. */
export function LettersRow({
  row,
  choose,
}: {
  row: Row;
  choose(letters: string): void;
}): JSX.Element {
  // The field keeps its own text, so that the engine's echo never moves the caret.
  const [first] = useState(row.letters);
  const field = useRef<HTMLInputElement>(null);
  // A letter goes into the field wherever the focus has strayed, and a space never does.
  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent): void => {
      if (event.key === " " && event.target === field.current) {
        event.preventDefault();
      } else if (/^\S$/u.test(event.key)) {
        field.current?.focus();
      }
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, []);

  const take = (input: HTMLInputElement, isComposing: boolean): void => {
    const initials = initialsIn(input.value);
    // An input method needs more than three letters to spell one, and a change would cut it off.
    if (!isComposing && capitals(input.value) !== initials) {
      input.value = initials;
    }
    choose(initials);
  };
  return (
    <label class="letters">
      {say(row.label)}
      <input
        type="text"
        ref={field}
        defaultValue={first}
        placeholder="···"
        autocapitalize="characters"
        autocomplete="off"
        spellcheck={false}
        enterKeyHint="done"
        onFocus={(event) => event.currentTarget.select()}
        onInput={(event) => take(event.currentTarget, event.isComposing)}
        onCompositionEnd={(event) => take(event.currentTarget, false)}
      />
    </label>
  );
}

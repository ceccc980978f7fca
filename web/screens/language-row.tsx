import type { JSX } from "preact";
import type { Row } from "../bridge/messages.ts";
import { LANGUAGES } from "../language/languages.ts";
import { say, word } from "../language/words.ts";
import { sideways } from "./focus.ts";
import { Icon } from "./icons.tsx";

const TAGS = ["", ...Object.keys(LANGUAGES)];

/** The browser's own list, which a phone shows as its picker. Left and right step through it. */
export function LanguageRow({ row, choose }: { row: Row; choose(tag: string): void }): JSX.Element {
  const address = new URL(location.href);
  const wish = address.searchParams.has("lang") ? document.documentElement.lang : row.letters;
  const shown = TAGS.includes(wish) ? wish : "";
  const pick = (tag: string): void => {
    // The address would override the choice.
    address.searchParams.delete("lang");
    history.replaceState(history.state, "", address);
    choose(tag);
    window.dispatchEvent(new Event("languagechange"));
  };
  return (
    <label class="language">
      <Icon name={row.icon} />
      <span>{say(row.label)}</span>
      <select
        translate={false}
        value={shown}
        onChange={(event) => pick(event.currentTarget.value)}
        onKeyDown={(event) => {
          if (sideways(event) !== 0) {
            event.preventDefault();
            pick(TAGS.at((TAGS.indexOf(shown) + sideways(event)) % TAGS.length) ?? "");
          }
        }}
      >
        <option value="">{word("settings.browser-language")}</option>
        {Object.entries(LANGUAGES).map(([tag, name]) => (
          <option key={tag} value={tag} lang={tag}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Row } from "../bridge/messages.ts";
import { say, word } from "../language/words.ts";
import { addressOf } from "../routes.ts";
import { Icon } from "./icons.tsx";

/** A link to pass on. It is there to select by hand, since plain HTTP has no clipboard. */
export function LinkRow({ row }: { row: Row }): JSX.Element {
  const url = addressOf(row.letters);
  const field = useRef<HTMLInputElement>(null);
  const [copyLabel, setCopyLabel] = useState("share.copy");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setCopyLabel("share.copied");
    } catch {
      field.current?.focus();
      setCopyLabel("share.copy-by-hand");
    }
  };
  return (
    <>
      <input
        type="text"
        class="link"
        ref={field}
        readOnly
        aria-label={word("share.link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" />
        <span aria-live="polite">{word(copyLabel)}</span>
      </button>
      {"share" in navigator && (
        <button
          type="button"
          class="button"
          // It rejects when the player changes their mind.
          onClick={() => navigator.share({ text: say(row.label), url }).catch(() => undefined)}
        >
          <Icon name="share" />
          <span>{word("share.share")}</span>
        </button>
      )}
    </>
  );
}

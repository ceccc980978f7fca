import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Row } from "../bridge/messages.ts";
import { say, word } from "../language/words.ts";
import { addressOf } from "../routes.ts";
import { Icon } from "./icons.tsx";

/**
 * A link to pass on, perhaps after a few lines on a result. Both are there to select by hand, since
 * plain HTTP has no clipboard.
 */
export function LinkRow({ row }: { row: Row }): JSX.Element {
  const url = addressOf(row.letters);
  const field = useRef<HTMLInputElement>(null);
  const lines = row.options.map(say);
  const text = [...lines, say(row.label)].join("\n");
  const failed = (): void => field.current?.focus();
  return (
    <>
      {lines.length > 0 && <p class="result-text">{lines.join("\n")}</p>}
      <input
        type="text"
        class="link"
        ref={field}
        readOnly
        aria-label={word("share.link")}
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      {lines.length > 0 && (
        <CopyButton label="share.copy-result" text={`${text}\n${url}`} failed={failed} />
      )}
      <CopyButton label="share.copy" text={url} failed={failed} />
      {"share" in navigator && (
        <button
          type="button"
          class="button"
          // It rejects when the player changes their mind.
          onClick={() => navigator.share({ text, url }).catch(() => undefined)}
        >
          <Icon name="share" />
          <span>{word("share.share")}</span>
        </button>
      )}
    </>
  );
}

function CopyButton(props: { label: string; text: string; failed(): void }): JSX.Element {
  const [label, setLabel] = useState(props.label);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(props.text);
      setLabel("share.copied");
    } catch {
      props.failed();
      setLabel("share.copy-by-hand");
    }
  };
  return (
    <button type="button" class="button" onClick={copy}>
      <Icon name="copy" />
      <span aria-live="polite">{word(label)}</span>
    </button>
  );
}

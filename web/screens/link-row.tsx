import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Row } from "../bridge/messages.ts";
import { addressOf } from "../routes.ts";
import { Icon } from "./icons.tsx";

/** A link to pass on. It is there to select by hand, since plain HTTP has no clipboard. */
export function LinkRow({ row }: { row: Row }): JSX.Element {
  const url = addressOf(row.detail);
  const field = useRef<HTMLInputElement>(null);
  const [copyLabel, setCopyLabel] = useState("Copy link");
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(url);
      setCopyLabel("Copied");
    } catch {
      field.current?.focus();
      setCopyLabel("Copy it above");
    }
  };
  return (
    <>
      <input
        type="text"
        class="link"
        ref={field}
        readOnly
        aria-label="Link"
        value={url}
        onFocus={(event) => event.currentTarget.select()}
      />
      <button type="button" class="button" onClick={copy}>
        <Icon name="copy" />
        <span aria-live="polite">{copyLabel}</span>
      </button>
      {"share" in navigator && (
        <button
          type="button"
          class="button"
          // It rejects when the player changes their mind.
          onClick={() => navigator.share({ text: row.label, url }).catch(() => undefined)}
        >
          <Icon name="share" />
          <span>Share</span>
        </button>
      )}
    </>
  );
}

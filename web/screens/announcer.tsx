import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

const SETTLING_MILLISECONDS = 400;

/** Tells screen readers `text` once it has stopped changing, and not each point of a fast drop. */
export function Announcer({ text, urgent }: { text: string; urgent: boolean }): JSX.Element {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(text), urgent ? 0 : SETTLING_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [text, urgent]);
  return (
    <p class="unseen" role="status">
      {settled}
    </p>
  );
}

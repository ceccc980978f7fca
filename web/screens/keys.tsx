import type { JSX } from "preact";
import type { Tip } from "../bridge/messages.ts";

/** Each key's cap, and what it does. */
export function Keys({ keys }: { keys: Tip[] }): JSX.Element {
  return (
    <dl class="keys">
      {keys.map(({ heading, text }) => (
        <div key={text}>
          <dt>
            {heading.split(" ").map((cap) => (
              <kbd key={cap}>{cap}</kbd>
            ))}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

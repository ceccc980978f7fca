import type { JSX } from "preact";
import type { KeyTip } from "../bridge/messages.ts";
import { say } from "../language/words.ts";

/** Each key's cap, and what it does. */
export function Keys({ keys }: { keys: KeyTip[] }): JSX.Element {
  return (
    <dl class="keys">
      {keys.map(({ caps, text }) => (
        <div key={String(text)}>
          <dt>
            {caps.map(say).map((cap) => (
              <kbd key={cap}>{cap}</kbd>
            ))}
          </dt>
          <dd>{say(text)}</dd>
        </div>
      ))}
    </dl>
  );
}

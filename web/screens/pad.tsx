import type { JSX } from "preact";
import type { PadKey, Send } from "../bridge/messages.ts";
import { say } from "../language/words.ts";
import { Icon } from "./icons.tsx";

interface Props {
  keys: PadKey[];
  mirrored: boolean;
  send: Send;
}

/** On-screen keys. Each follows its own finger, so that several can be held at once. */
export function Pad({ keys, mirrored, send }: Props): JSX.Element {
  return (
    <div class={mirrored ? "pad mirrored" : "pad"}>
      {keys.map(({ label, icon, code }) => {
        const move = (down: boolean): void => send({ type: "key", code, label: "", down });
        return (
          <button
            key={code}
            type="button"
            class="button"
            tabIndex={-1}
            aria-label={say(label)}
            onPointerDown={(event) => {
              event.currentTarget.setPointerCapture(event.pointerId);
              move(true);
            }}
            onLostPointerCapture={() => move(false)}
            onMouseDown={(event) => event.preventDefault()}
            onContextMenu={(event) => event.preventDefault()}
          >
            {icon === "" ? say(label) : <Icon name={icon} />}
          </button>
        );
      })}
    </div>
  );
}

import type { JSX } from "preact";
import type { Send, Tip, Transport } from "../bridge/messages.ts";
import { dropFocus, sideways } from "./focus.ts";
import { formatNumber } from "./format.ts";
import { IconButton } from "./icon-button.tsx";

export const TRANSPORT_KEYS: Tip[] = [
  { heading: "Space", text: "Play or pause" },
  { heading: "← →", text: "One move" },
  { heading: "↑", text: "Speed" },
  { heading: "Esc", text: "Stop watching" },
];

/** The controls of a replay, or of a bot's game. */
export function TransportBar({
  transport,
  send,
}: {
  transport: Transport;
  send: Send;
}): JSX.Element {
  const { playing, speed, move, moves } = transport;
  const seek = (to: number): void => send({ type: "transport", action: "seek", move: to });
  return (
    // After a click or a drag, Space and the arrows belong to the replay again.
    <div class="transport" onPointerUp={() => setTimeout(dropFocus)}>
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? "Pause" : "Play"}
        onClick={() => send({ type: "transport", action: "play" })}
      />
      <label>
        <small aria-hidden>
          {formatNumber(move)} / {formatNumber(moves)}
        </small>
        <input
          type="range"
          aria-label="Move"
          max={moves}
          value={move}
          onInput={(event) => seek(event.currentTarget.valueAsNumber)}
          // The engine takes these two wherever the focus is, and must not step as well.
          onKeyDown={(event) => sideways(event) !== 0 && event.stopPropagation()}
        />
      </label>
      <button
        type="button"
        class="button round speed"
        aria-label={`Speed: ${speed}×`}
        onClick={() => send({ type: "transport", action: "speed" })}
      >
        {speed}×
      </button>
    </div>
  );
}

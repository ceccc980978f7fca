import type { JSX } from "preact";
import type { KeyTip, Send, Transport } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { word } from "../language/words.ts";
import { dropFocus, sideways } from "./focus.ts";
import { IconButton } from "./icon-button.tsx";

export const TRANSPORT_KEYS: KeyTip[] = [
  { caps: [["key.space"]], text: ["watch.play-or-pause"] },
  { caps: ["←", "→"], text: ["watch.step"] },
  { caps: ["↑"], text: ["watch.speed"] },
  { caps: [["key.escape"]], text: ["watch.stop"] },
];

/** The controls of a replay, or of a bot's game. */
export function TransportBar({
  transport,
  format = formatNumber,
  send,
}: {
  transport: Transport;
  /** Writes a place in it. */
  format?(place: number): string;
  send: Send;
}): JSX.Element {
  const { playing, speed, move, moves } = transport;
  const seek = (to: number): void => send({ type: "transport", action: "seek", move: to });
  return (
    // After a click or a drag, Space and the arrows belong to the replay again.
    <div class="transport" onPointerUp={() => setTimeout(dropFocus)}>
      <IconButton
        icon={playing ? "pause" : "play"}
        label={playing ? word("action.pause") : word("watch.play")}
        onClick={() => send({ type: "transport", action: "play" })}
      />
      <label>
        <small aria-hidden>
          {format(move)} / {format(moves)}
        </small>
        <input
          type="range"
          aria-label={format === formatNumber ? word("watch.move") : word("hud.time")}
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
        aria-label={word("watch.speed-is", speed)}
        onClick={() => send({ type: "transport", action: "speed" })}
      >
        {formatNumber(speed)}×
      </button>
      {transport.reviewable && (
        <IconButton
          icon="review"
          label={word("review.title")}
          onClick={() => send({ type: "transport", action: "review" })}
        />
      )}
    </div>
  );
}

import type { JSX } from "preact";
import type { Meter } from "../bridge/messages.ts";
import { word } from "../language/words.ts";

/** The multiplier, over a lamp for each miss that it can still bear. The last lamp is a warning. */
export function ComboMeter({ multiplier, grace, fullGrace }: Meter): JSX.Element {
  return (
    <div
      class={`stat meter ${multiplier > 1 ? "lit" : ""} ${grace === 1 ? "lapsing" : ""}`}
      role="img"
      aria-label={word("hud.combo", multiplier, grace)}
      data-stat="combo"
      data-value={multiplier}
    >
      <b key={multiplier}>{word("hud.times", multiplier)}</b>
      <div>
        {Array.from({ length: fullGrace }, (_, lamp) => (
          <i key={lamp} class={lamp < grace ? "on" : ""} />
        ))}
      </div>
    </div>
  );
}

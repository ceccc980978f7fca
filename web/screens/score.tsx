// The score in play, and what it is measured against.

import type { JSX } from "preact";
import type { HudMessage, ScreenMessage } from "../bridge/messages.ts";
import { formatNumber, formatTime } from "../language/format.ts";
import { say } from "../language/words.ts";
import { CountUp, Time } from "./count-up.tsx";
import { Onlooker } from "./level.tsx";
import { Medal } from "./medals.tsx";

/** In the bar a medal stands for its name, and takes the room of so many letters. */
const MEDAL_LETTERS = 4;

/** The bar shows its label only if it is marked, as practice is. */
export function Score({ hud }: { hud: HudMessage }): JSX.Element {
  const { level, scoreLabel } = hud;
  const marked = String(scoreLabel) !== "hud.score";
  return (
    <div
      class={`stat score ${level ? "onlooker" : ""} ${marked ? "marked" : ""}`}
      data-stat="score"
      data-value={hud.score}
    >
      {level && <Onlooker key={level.number} level={level} alarm={hud.alarm} />}
      <small class={level ? "unseen" : undefined}>{say(scoreLabel)}</small>
      <CountUp value={hud.shownScore} />
    </div>
  );
}

export function Best({ hud, screen }: { hud: HudMessage; screen: ScreenMessage }): JSX.Element {
  const { best, medal } = hud;
  const { bestMilliseconds } = screen;
  const label = say(hud.bestLabel);
  const figure = bestMilliseconds === undefined ? formatNumber(best) : formatTime(bestMilliseconds);
  const reached = medal > 0 && Number(hud.shownScore) >= Number(best);
  return (
    <div class={`stat best ${reached ? "reached" : ""}`} data-stat="best" data-value={best}>
      <p style={{ "--line-letters": (medal > 0 ? MEDAL_LETTERS : label.length) + figure.length }}>
        <small>{label}</small>
        {medal > 0 && <Medal key={medal} medal={medal} />}
        {bestMilliseconds === undefined ? (
          <CountUp value={best} />
        ) : (
          <Time milliseconds={bestMilliseconds} />
        )}
      </p>
    </div>
  );
}

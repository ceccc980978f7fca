// The score in play, and what it is measured against.

import type { JSX } from "preact";
import type { HudMessage, ScreenMessage, Text } from "../bridge/messages.ts";
import { formatNumber, formatTime } from "../language/format.ts";
import { say } from "../language/words.ts";
import { Confetti } from "./confetti.tsx";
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

/** Whether these are the engine's words for having passed the best. */
export function isNewBest(text: Text): boolean {
  return String(text) === "results.new-best";
}

interface BestProps {
  hud: HudMessage;
  screen: ScreenMessage;
  /** It has only just been passed. */
  cheering?: boolean;
}

export function Best({ hud, screen, cheering = false }: BestProps): JSX.Element {
  const { best, medal } = hud;
  const { bestMilliseconds } = screen;
  const label = say(hud.bestLabel);
  const figure = bestMilliseconds === undefined ? formatNumber(best) : formatTime(bestMilliseconds);
  const passed = isNewBest(hud.bestLabel);
  const reached = passed || (medal > 0 && Number(hud.shownScore) >= Number(best));
  const letters = (medal > 0 ? MEDAL_LETTERS : label.length) + (passed ? 2 : figure.length);
  return (
    <div
      class={`stat best ${reached ? "reached" : ""} ${passed ? "passed" : ""} ${cheering ? "cheering" : ""}`}
      data-stat="best"
      data-value={best}
    >
      {cheering && <Confetti />}
      <p style={{ "--line-letters": letters }}>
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

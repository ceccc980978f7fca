import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Goal, Level, LevelHud, Mood, ScreenMessage } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Icon } from "./icons.tsx";
import { Mascot } from "./mascot.tsx";

const STARS = [1, 2, 3];

/** One that is not won is hollow, which shows without colour. */
export function Stars({ won, of = STARS.length }: { won: number; of?: number }): JSX.Element {
  return (
    <span class="stars" role="img" aria-label={word("level.stars", won)} data-stars={won}>
      {STARS.slice(0, of).map((star) => (
        <svg key={star} class={star <= won ? "won" : ""} viewBox="0 0 24 24" aria-hidden="true">
          <path d="M12 2.5l3 6 6.5 1-4.7 4.7 1.1 6.5-5.9-3.1-5.9 3.1 1.1-6.5-4.7-4.7 6.5-1z" />
        </svg>
      ))}
    </span>
  );
}

/** Its picture, and what is left to do. It is `bare` beside words that have that figure. */
function GoalSign({ tally, figure, met, bare = false }: Goal & { bare?: boolean }): JSX.Element {
  return (
    <span class="goal" data-goal={tally} data-value={met ? 0 : figure}>
      <svg viewBox="0 0 40 40" aria-hidden="true">
        <use href={`#goal-${tally}`} />
      </svg>
      {(met || !bare) && (
        <b key={met || figure}>{met ? <Icon name="won" /> : formatNumber(figure)}</b>
      )}
      {met && <span class="unseen">{word("level.done")}</span>}
    </span>
  );
}

function Goals({ goals }: Level): JSX.Element {
  return (
    <ul class="goals">
      {goals.map((goal) => (
        <li key={goal.tally}>
          <GoalSign
            {...goal}
            bare={typeof goal.text === "object" && goal.text[1] === goal.figure}
          />{" "}
          {say(goal.text)}
        </li>
      ))}
    </ul>
  );
}

/** The most moves for each number of stars. A puzzle has one figure for them all. */
function Thresholds({ moves }: Level): JSX.Element {
  return (
    <ul class="thresholds">
      {moves.map(
        (most, index) =>
          most !== moves[index + 1] && (
            <li key={most}>
              <Stars won={index + 1} of={index + 1} /> {word("level.moves", most)}
            </li>
          ),
      )}
    </ul>
  );
}

/** The top of a level's card or its results: the host, and the stars that it has brought. */
export function LevelCrest({
  screen,
  level,
}: {
  screen: ScreenMessage;
  level: Level;
}): JSX.Element {
  const outcome: Mood = level.stars > 0 ? "glad" : "sad";
  return (
    <div class="crest">
      <Mascot mood={screen.name === "results" ? outcome : "calm"} />
      <Stars won={level.stars} />
    </div>
  );
}

/** What a level asks for; or after a win, what it has paid. */
export function LevelTerms({
  screen,
  level,
}: {
  screen: ScreenMessage;
  level: Level;
}): JSX.Element {
  const over = screen.name === "results";
  const won = over && level.stars > 0;
  return (
    <div class="level-terms">
      {!won && <Goals {...level} />}
      {(!over || (won && level.stars < STARS.length)) && <Thresholds {...level} />}
      <Paid coins={level.coins ?? 0} />
    </div>
  );
}

export function Paid({ coins }: { coins: number }): JSX.Element | null {
  return coins > 0 ? (
    <p class="paid" data-stat="earned" data-value={coins}>
      <Icon name="coins" /> {word("results.coins")} +{formatNumber(coins)}
    </p>
  ) : null;
}

/** In play, where the best score would stand. */
export function GoalCounter({ goals }: LevelHud): JSX.Element {
  return (
    <ul class="stat best goal-counter">
      {goals
        .filter(({ text }) => text !== "")
        .map((goal) => (
          <li key={goal.tally} style={{ "--letters": formatNumber(goal.figure).length }}>
            <span class="unseen">{say(goal.text)}: </span>
            <GoalSign {...goal} />
          </li>
        ))}
    </ul>
  );
}

/** In play: the host, who cheers each step towards the goal, and the stars that are still to be had. */
export function Onlooker({ level, alarm }: { level: LevelHud; alarm: boolean }): JSX.Element {
  const seen = useRef({ headway: level.headway, steps: 0 });
  const steps = seen.current.steps + Number(level.headway > seen.current.headway);
  seen.current = { headway: level.headway, steps };
  return (
    <>
      <Mascot
        key={steps}
        mood={alarm || level.shortOfMoves ? "worried" : "calm"}
        cheers={steps > 0}
      />
      <Stars won={level.stars} />
    </>
  );
}

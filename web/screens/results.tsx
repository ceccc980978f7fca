// What a run, a level or a match came to: its final board, and a card that tells how it went.

import type { JSX } from "preact";
import type { HudMessage, KeyTip, Menu, Result, ScreenMessage, Send } from "../bridge/messages.ts";
import { say, word } from "../language/words.ts";
import { Prospects } from "./aims.tsx";
import { Confetti } from "./confetti.tsx";
import { CountUp, Time } from "./count-up.tsx";
import { Keys } from "./keys.tsx";
import { LevelCrest, LevelTerms } from "./level.tsx";
import { Comparison, MatchCrest } from "./match.tsx";
import { MedalStrip } from "./medals.tsx";
import { Rows } from "./rows.tsx";
import { Best } from "./score.tsx";
import { TopTens } from "./top-ten.tsx";

const KEYS: KeyTip[] = [
  { caps: [["key.enter"], ["key.space"]], text: ["results.again"] },
  { caps: [["key.escape"]], text: ["menu.menu"] },
];

interface Props {
  screen: ScreenMessage;
  menu: Menu;
  hud: HudMessage;
  covered: boolean;
  /** The game has only just ended, so its figures count up. */
  fresh: boolean;
  send: Send;
}

export function Results({ screen, menu, hud, covered, fresh, send }: Props): JSX.Element {
  const { result, level, matchResult, standings, medals, nearest } = screen;
  const { match } = hud;
  const triumph = (result ?? matchResult)?.triumph ?? level?.stars === 3;
  return (
    <div
      class={`outcome ${standings ? "tabled" : ""} ${triumph ? "triumph" : ""} ${fresh ? "fresh" : ""}`}
      role="dialog"
      aria-modal="true"
      aria-hidden={covered}
      aria-labelledby="outcome-title"
      aria-describedby="outcome-summary"
      inert={covered}
    >
      <div class="stage" data-stage />
      <section class="outcome-card">
        <header>
          {level && <LevelCrest screen={screen} level={level} />}
          {match && <MatchCrest {...match} />}
          <h2 id="outcome-title">{say(menu.title)}</h2>
          <div id="outcome-summary">
            {result && <Figures result={result} screen={screen} hud={hud} fresh={fresh} />}
            {menu.text !== "" && <p aria-live="polite">{say(menu.text)}</p>}
            {medals && <MedalStrip {...medals} />}
            {result && <Prospects won={result.won} nearest={nearest} />}
            {level && <LevelTerms screen={screen} level={level} />}
            {match && matchResult && <Comparison match={match} result={matchResult} />}
          </div>
        </header>
        <Rows menu={menu} active={!covered} send={send} />
        {result && <Keys keys={KEYS} />}
      </section>
      {standings && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
        <div class="sheet-body" tabIndex={0}>
          <TopTens {...standings} />
        </div>
      )}
      {triumph && fresh && <Confetti />}
    </div>
  );
}

type FiguresProps = Pick<Props, "screen" | "hud" | "fresh"> & { result: Result };

/** A run's score, its coins and its highlights. */
function Figures({ result, screen, hud, fresh }: FiguresProps): JSX.Element {
  const { score, coins, figures, triumph } = result;
  const isShortOfBest = !screen.medals && !triumph && Number(hud.best) > Number(score);
  return (
    <>
      <div class="headline">
        <div class="stat total" data-stat="score" data-value={score}>
          <Total result={result} fresh={fresh} />
        </div>
        {isShortOfBest && <Best hud={hud} screen={screen} />}
        {coins > 0 && (
          <div class="stat earned" data-stat="earned" data-value={coins}>
            <small>{word("results.coins")}</small>
            <CountUp value={coins} from={fresh ? 0 : coins} />
          </div>
        )}
      </div>
      <dl class="highlights">
        {figures.map(({ label, value }) => (
          <div key={String(label)}>
            <dt>{say(label)}</dt>
            <dd>{say(value)}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

/** The score, or the time where that is what ranks. */
export function Total({ result, fresh }: Pick<FiguresProps, "result" | "fresh">): JSX.Element {
  const { score, milliseconds } = result;
  return (
    <>
      <small class="unseen">{milliseconds === null ? word("hud.score") : word("hud.time")}</small>
      {milliseconds === null ? (
        <CountUp value={score} from={fresh ? 0 : score} />
      ) : (
        <Time milliseconds={milliseconds} />
      )}
    </>
  );
}

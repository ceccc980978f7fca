import type { JSX } from "preact";
import type {
  KeyTip,
  MatchHud,
  Menu,
  Points,
  Result,
  ScreenMessage,
  Send,
  Tip,
} from "../bridge/messages.ts";
import { say, word } from "../language/words.ts";
import { Badges, Missions, Prospects } from "./aims.tsx";
import { Confetti } from "./confetti.tsx";
import { CountUp, Time } from "./count-up.tsx";
import { Keys } from "./keys.tsx";
import { LevelCrest, LevelTerms } from "./level.tsx";
import { Comparison, MatchCrest } from "./match.tsx";
import { MedalStrip } from "./medals.tsx";
import { RatingPanel } from "./rating.tsx";
import { Rows } from "./rows.tsx";
import { Statistics } from "./statistics.tsx";
import { TopTens } from "./top-ten.tsx";

interface Props {
  keys: KeyTip[];
  screen: ScreenMessage;
  menu: Menu;
  match: MatchHud | undefined;
  /** The game has only just ended, so its figures count up. */
  fresh: boolean;
  send: Send;
}

/** A card over the page: a heading, perhaps something to read, and a menu. */
export function Sheet({ keys, screen, menu, match, fresh, send }: Props): JSX.Element {
  const { name, level, result, standings, statistics, tips, badges, missions = [] } = screen;
  const reading = (standings ?? statistics ?? tips ?? badges) !== undefined;
  // Over the start screen, they are that screen's.
  const medals = screen.base === "start" ? undefined : screen.medals;
  const onLevel = level !== undefined;
  const { matchResult } = screen;
  const triumph = (result ?? matchResult)?.triumph ?? (name === "results" && level?.stars === 3);
  return (
    <div class="scrim">
      <section
        class={`sheet ${name} ${reading ? "reading" : ""} ${fresh ? "fresh" : ""}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby="sheet-title"
        aria-describedby="sheet-summary"
      >
        <header>
          {onLevel && <LevelCrest screen={screen} level={level} />}
          {match && matchResult && <MatchCrest {...match} />}
          <h2 id="sheet-title">{say(menu.title)}</h2>
          <div id="sheet-summary">
            {result && <FinalScore result={result} fresh={fresh} />}
            {result && result.figures.length > 0 && <Figures figures={result.figures} />}
            {menu.text !== "" && <p aria-live="polite">{say(menu.text)}</p>}
            {onLevel && <LevelTerms screen={screen} level={level} />}
            {match && matchResult && <Comparison match={match} result={matchResult} />}
            {medals && <MedalStrip {...medals} />}
            {name === "results" && result && (
              <Prospects won={result.won} nearest={screen.nearest} />
            )}
            {menu.lines.length > 0 && (
              <ul class="lines">
                {menu.lines.map((line) => (
                  <li key={String(line)}>{say(line)}</li>
                ))}
              </ul>
            )}
          </div>
        </header>
        {reading && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
          <div class="sheet-body" tabIndex={0}>
            {standings && <TopTens {...standings} />}
            {standings?.rating && <RatingPanel {...standings.rating} />}
            {statistics && <Statistics modes={statistics} accuracies={screen.accuracies ?? []} />}
            {badges && <Missions missions={missions} send={send} />}
            {badges && <Badges games={badges} />}
            {tips && <Help tips={tips} keys={keys} />}
          </div>
        )}
        <Rows menu={menu} send={send} />
      </section>
      {triumph && fresh && <Confetti />}
    </div>
  );
}

function Figures({ figures }: Pick<Result, "figures">): JSX.Element {
  return (
    <dl class="run-figures">
      {figures.map(({ label, value }) => (
        <div key={String(label)}>
          <dt>{say(label)}</dt>
          <dd>{say(value)}</dd>
        </div>
      ))}
    </dl>
  );
}

function FinalScore({ result, fresh }: { result: Result; fresh: boolean }): JSX.Element {
  const { score, milliseconds, iq, coins } = result;
  const counted = (value: Points): JSX.Element => (
    <CountUp value={value} from={fresh ? 0 : value} />
  );
  return (
    <div class="final">
      <div class="stat">
        <small>{milliseconds === null ? word("hud.score") : word("hud.time")}</small>
        {milliseconds === null ? counted(score) : <Time milliseconds={milliseconds} />}
      </div>
      {iq !== null && (
        <div class="stat" data-stat="iq" data-value={iq}>
          <small>{word("rating.title")}</small>
          {counted(iq)}
        </div>
      )}
      {coins > 0 && (
        <div class="stat earned" data-stat="earned" data-value={coins}>
          <small>{word("results.coins")}</small>
          {counted(coins)}
        </div>
      )}
    </div>
  );
}

function Help({ tips, keys }: { tips: Tip[]; keys: KeyTip[] }): JSX.Element {
  return (
    <div class="manual">
      <ol class="tips">
        {tips.map(({ heading, text }) => (
          <li key={String(heading)}>
            <h3>{say(heading)}</h3>
            <p>{say(text)}</p>
          </li>
        ))}
      </ol>
      <Keys keys={keys} />
    </div>
  );
}

import type { JSX } from "preact";
import type { KeyTip, Menu, ScreenMessage, Send, Tip } from "../bridge/messages.ts";
import { say } from "../language/words.ts";
import { Badges, Missions } from "./aims.tsx";
import { Confetti } from "./confetti.tsx";
import { Keys } from "./keys.tsx";
import { LevelCrest, LevelTerms } from "./level.tsx";
import { MedalStrip } from "./medals.tsx";
import { RatingPanel } from "./rating.tsx";
import { Total } from "./results.tsx";
import { Rows } from "./rows.tsx";
import { Statistics } from "./statistics.tsx";
import { TopTens } from "./top-ten.tsx";

interface Props {
  keys: KeyTip[];
  screen: ScreenMessage;
  menu: Menu;
  /** The game has only just ended, so its figures count up. */
  fresh: boolean;
  send: Send;
}

/** A card over the page: a heading, perhaps something to read, and a menu. */
export function Sheet({ keys, screen, menu, fresh, send }: Props): JSX.Element {
  const { name, level, result, standings, statistics, tips, badges, missions = [] } = screen;
  const reading = (standings ?? statistics ?? tips ?? badges) !== undefined;
  // Over the start screen, they are that screen's.
  const medals = screen.base === "start" ? undefined : screen.medals;
  return (
    <div class="scrim">
      <section
        class={`sheet ${name} ${reading ? "reading" : ""}`}
        role="dialog"
        aria-modal="true"
        aria-labelledby="sheet-title"
        aria-describedby="sheet-summary"
      >
        <header>
          {level && <LevelCrest screen={screen} level={level} />}
          <h2 id="sheet-title">{say(menu.title)}</h2>
          <div id="sheet-summary">
            {result && (
              <div class="stat total">
                <Total result={result} fresh={fresh} />
              </div>
            )}
            {menu.text !== "" && <p aria-live="polite">{say(menu.text)}</p>}
            {level && <LevelTerms screen={screen} level={level} />}
            {medals && <MedalStrip {...medals} />}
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
      {result?.triumph && fresh && <Confetti />}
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

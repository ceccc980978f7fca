import type { JSX } from "preact";
import type { GameMessage, Menu, Result, ScreenMessage, Send } from "../bridge/messages.ts";
import { CountUp } from "./count-up.tsx";
import { Keys } from "./hud.tsx";
import { RatingPanel } from "./rating.tsx";
import { Rows } from "./rows.tsx";
import { TopTen } from "./top-ten.tsx";

interface Props {
  game: GameMessage;
  screen: ScreenMessage;
  menu: Menu;
  send: Send;
}

/** A card over the page: a heading, perhaps something to read, and a menu. */
export function Sheet({ game, screen, menu, send }: Props): JSX.Element {
  const { name, result, standings } = screen;
  const reading = standings !== undefined || name === "help";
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
          <h2 id="sheet-title">{menu.title}</h2>
          <div id="sheet-summary">
            {result && <FinalScore {...result} />}
            {menu.text !== "" && <p>{menu.text}</p>}
          </div>
        </header>
        {reading && (
          // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
          <div class="sheet-body" tabIndex={0}>
            {standings && <TopTen {...standings} />}
            {standings?.rating && <RatingPanel {...standings.rating} />}
            {name === "help" && <Help {...game} />}
          </div>
        )}
        <Rows rows={menu.rows} send={send} />
      </section>
    </div>
  );
}

function FinalScore({ score, iq }: Result): JSX.Element {
  return (
    <div class="final">
      <div class="stat">
        <small>Score</small>
        <CountUp value={score} from={0} />
      </div>
      {iq !== null && (
        <div class="stat" data-stat="iq" data-value={iq}>
          <small>Puzzle IQ</small>
          <CountUp value={iq} from={0} />
        </div>
      )}
    </div>
  );
}

function Help({ tips, keys }: GameMessage): JSX.Element {
  return (
    <div>
      <ol class="tips">
        {tips.map(({ heading, text }) => (
          <li key={heading}>
            <h3>{heading}</h3>
            <p>{text}</p>
          </li>
        ))}
      </ol>
      <Keys keys={keys} />
    </div>
  );
}

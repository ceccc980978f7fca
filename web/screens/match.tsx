// What surrounds the two boards of a match, and how its results compare the two sides.

import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { Contender, HudMessage, MatchHud, MatchResult, Send } from "../bridge/messages.ts";
import { formatClock } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Announcer } from "./announcer.tsx";
import { IconButton } from "./icon-button.tsx";
import { Paid } from "./level.tsx";
import { Mascot } from "./mascot.tsx";
import { Pad } from "./pad.tsx";
import { TransportBar } from "./transport.tsx";

const ROUNDS_TO_WIN = [1, 2];

interface Props {
  hud: HudMessage;
  match: MatchHud;
  covered: boolean;
  send: Send;
}

export function MatchBars({ hud, match, covered, send }: Props): JSX.Element {
  const { transport } = hud;
  return (
    <main class="match" inert={covered}>
      <h1 class="unseen">{word("versus.title")}</h1>
      <IconButton
        icon={transport ? "cancel" : "pause"}
        label={transport ? word("watch.stop") : word("action.pause")}
        onClick={() => send(transport ? { type: "transport", action: "close" } : { type: "pause" })}
      />
      {match.sides.map((side, index) => (
        <Corner key={index} index={index} side={side} />
      ))}
      <div class={match.pressed ? "round-clock pressed" : "round-clock"} data-round={match.round}>
        <small>{word("versus.round", match.round)}</small>
        <span>{formatClock(match.seconds)}</span>
      </div>
      <div class="stage" data-stage>
        <p class="banner" role="status">
          {match.banner !== "" && <span key={String(match.banner)}>{say(match.banner)}</span>}
        </p>
        <p class={hud.alarm ? "status alarm" : "status"} role="status">
          {hud.status !== "" && <span>{say(hud.status)}</span>}
        </p>
        <Announcer urgent={false} text={transport?.playing ? "" : say(hud.description)} />
      </div>
      {transport && <TransportBar transport={transport} format={formatClock} send={send} />}
      {hud.pad[0]?.label !== "" && <Pad keys={hud.pad} mirrored={hud.padMirrored} send={send} />}
    </main>
  );
}

/** One side's face, which cheers each of its attacks, and the rounds that it has won. */
function Corner({ index, side }: { index: number; side: Contender }): JSX.Element {
  const seen = useRef({ attack: side.attack, cheers: 0 });
  const cheers = seen.current.cheers + Number(side.attack > seen.current.attack);
  seen.current = { attack: side.attack, cheers };
  return (
    <div class="corner" data-side={index} data-wins={side.wins} data-attack={side.attack}>
      <Mascot key={cheers} picture={`rival-${side.picture}`} mood={side.mood} cheers={cheers > 0} />
      <b>{say(side.name)}</b>
      <span class="rounds" role="img" aria-label={word("versus.rounds-won", side.wins)}>
        {ROUNDS_TO_WIN.map((round) => (
          <i key={round} class={round <= side.wins ? "won" : undefined} />
        ))}
      </span>
    </div>
  );
}

/** The top of the results: the two faces, and the rounds between them. */
export function MatchCrest({ sides }: MatchHud): JSX.Element {
  return (
    <div class="crest match-crest">
      {sides.map(({ picture, mood }) => (
        <Mascot key={picture} picture={`rival-${picture}`} mood={mood} />
      ))}
      <b>{word("versus.score", ...sides.map(({ wins }) => wins))}</b>
    </div>
  );
}

export function Comparison({
  match,
  result,
}: {
  match: MatchHud;
  result: MatchResult;
}): JSX.Element {
  const [first, second] = match.sides.map(({ name }) => say(name));
  return (
    <table class="comparison">
      <thead>
        <tr>
          <th scope="col">{first}</th>
          <td>
            <Paid coins={result.coins} />
          </td>
          <th scope="col">{second}</th>
        </tr>
      </thead>
      <tbody>
        {result.lines.map(({ label, figures: [left = 0, right = 0], values }) => (
          <tr key={String(label)}>
            <td class={left > right ? "ahead" : undefined}>{say(values[0] ?? "")}</td>
            <th scope="row">{say(label)}</th>
            <td class={right > left ? "ahead" : undefined}>{say(values[1] ?? "")}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

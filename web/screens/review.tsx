import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { ReviewSummary, ScreenMessage, Send } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { useMenuBeneath } from "./beneath.ts";
import { CountUp } from "./count-up.tsx";
import { dropFocus, sideways } from "./focus.ts";
import { Icon } from "./icons.tsx";
import { Rows } from "./rows.tsx";

interface Props {
  screen: ScreenMessage;
  covered: boolean;
  send: Send;
}

/** What a review says beside the board. While that is being played, the keys are the game's. */
export function ReviewCard({ screen, covered, send }: Props): JSX.Element | undefined {
  const { menu, review, takesMoves = false } = useMenuBeneath(screen, covered);
  useLayoutEffect(() => (takesMoves ? dropFocus() : undefined), [takesMoves]);
  return (
    menu && (
      <section class="review-card" aria-labelledby="review-title">
        <div aria-live="polite">
          <h2 id="review-title" class={review?.summary ? "unseen" : undefined}>
            {say(menu.title)}
          </h2>
          {review?.summary && <Figures {...review.summary} />}
          <p>{say(menu.text)}</p>
        </div>
        {typeof review?.progress === "number" && (
          <progress max={100} value={review.progress} aria-labelledby="review-title" />
        )}
        {review?.summary && <HealthChart summary={review.summary} send={send} />}
        <Rows
          key={String([menu.title, menu.rows.length, menu.rows[0]?.id])}
          menu={menu}
          active={!covered && !takesMoves}
          send={send}
        />
      </section>
    )
  );
}

function nameOfLuck(luck: number): string {
  if (luck < 25) {
    return word("review.unlucky");
  }
  return luck > 75 ? word("review.lucky") : word("review.fair");
}

function Figures({ accuracy, luck }: ReviewSummary): JSX.Element {
  return (
    <div class="final">
      <div class="stat" data-stat="accuracy" data-value={accuracy}>
        <small>{word("review.accuracy")}</small>
        <CountUp value={accuracy} from={0} />
      </div>
      <div class="stat" data-stat="luck" data-value={luck}>
        <small>{word("review.luck")}</small>
        <span>{word("text.apart", nameOfLuck(luck), formatNumber(luck))}</span>
      </div>
    </div>
  );
}

/** A slider lies over it, unseen, and takes the board to any move. */
function HealthChart({ summary, send }: { summary: ReviewSummary; send: Send }): JSX.Element {
  const { healths, first, last, move, marks } = summary;
  const across = (at: number): number => (at - first) / (last - first);
  const healthAt = (at: number): number =>
    healths[Math.max(Math.ceil(across(at) * healths.length) - 1, 0)] ?? 0;
  const placeOf = (at: number): { left: string; bottom: string } => ({
    left: `${100 * across(at)}%`,
    bottom: `${healthAt(at)}%`,
  });
  const line = [healths[0] ?? 0, ...healths].map((health, index) => `${index},${100 - health}`);
  // The label takes whichever corner the line is likelier to leave free.
  const endsLow = Math.max(...healths.slice(Math.floor(0.6 * healths.length))) < 55;
  const seek = (to: number): void =>
    send({ type: "transport", action: "seek", move: Math.max(to, first) });
  return (
    <label class="health">
      <small class={endsLow ? "above" : undefined}>{word("review.health")}</small>
      <span class="plot">
        <svg viewBox={`0 0 ${healths.length} 100`} preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,100 ${line.join(" ")} ${healths.length},100`} />
          <polyline points={line.join(" ")} />
        </svg>
        {marks.map((mark) => (
          <i
            key={mark.move}
            class={mark.best ? "mark best-move" : "mark"}
            style={placeOf(mark.move)}
          >
            {mark.best ? <Icon name="star" /> : <span aria-hidden>!</span>}
          </i>
        ))}
        <i class="cursor" style={{ left: placeOf(move).left }} />
      </span>
      <input
        type="range"
        min={first}
        max={last}
        value={move}
        tabIndex={0}
        aria-valuetext={word("review.health-at", move, healthAt(move))}
        onInput={(event) => seek(event.currentTarget.valueAsNumber)}
        onKeyDown={(event) => {
          if (sideways(event) !== 0) {
            event.preventDefault();
            seek(move + sideways(event));
          }
        }}
      />
    </label>
  );
}

import type { JSX } from "preact";
import type { Medals } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { word } from "../language/words.ts";

const NAMES = ["medal.bronze", "medal.silver", "medal.gold"];

export function nameOfMedal(medal: number): string {
  return word(NAMES[medal - 1] ?? "");
}

/** Its place is written on it, so its colour need not be seen. */
export function Medal({ medal }: { medal: number }): JSX.Element {
  return <i class="medal" data-place={NAMES.length + 1 - medal} aria-hidden />;
}

/** What each medal takes. Those that have been reached are filled in. */
export function MedalStrip({ scores, reached }: Medals): JSX.Element {
  return (
    <span class="medal-strip" data-stat="medal" data-value={reached} aria-busy={scores === null}>
      {[1, 2, 3].map((medal) => {
        const score = scores?.[medal - 1];
        const written = score === undefined ? "…" : formatNumber(score);
        const id = medal <= reached ? "medal.passed" : "text.labelled";
        return (
          <span key={medal} class={medal <= reached ? "reached" : ""}>
            <Medal medal={medal} />
            <span aria-hidden>{written}</span>
            <span class="unseen">{word(id, nameOfMedal(medal), written)} </span>
          </span>
        );
      })}
    </span>
  );
}

import type { JSX } from "preact";
import type { Ladder } from "../bridge/messages.ts";
import { say, word } from "../language/words.ts";
import type { ControlProps } from "./controls.tsx";
import { Icon } from "./icons.tsx";
import { Mascot } from "./mascot.tsx";
import { Radios } from "./radios.tsx";

/** A rival, who is only a shadow until it is open; or past the last rank, two people. */
export function LadderFaces({ ladder, rank }: { ladder: Ladder; rank: number }): JSX.Element {
  const rival = ladder.rivals[rank];
  return (
    <span class={rival && rank > ladder.beaten ? "faces locked" : "faces"}>
      {(rival ? [rival.picture] : ["one", "two"]).map((picture) => (
        <Mascot key={picture} picture={`rival-${picture}`} mood="calm" />
      ))}
    </span>
  );
}

export function LadderRow(props: ControlProps): JSX.Element {
  const { ladder, row } = props;
  const face = (rank: number): JSX.Element | undefined =>
    ladder && (
      <span class="rung">
        <LadderFaces ladder={ladder} rank={rank} />
        <b>{say(row.options[rank] ?? "")}</b>
        {rank !== ladder.beaten && rank < ladder.rivals.length && (
          <Mark beaten={rank < ladder.beaten} />
        )}
      </span>
    );
  return <Radios {...props} face={face} />;
}

function Mark({ beaten }: { beaten: boolean }): JSX.Element {
  return (
    <i class={beaten ? "beaten" : undefined}>
      <Icon name={beaten ? "won" : "locked"} />
      <span class="unseen">, {beaten ? word("versus.beaten") : word("versus.not-open")}</span>
    </i>
  );
}

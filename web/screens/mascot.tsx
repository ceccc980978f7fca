import type { JSX } from "preact";
import type { Mood } from "../bridge/messages.ts";

/** Each is strokes, in a box of 100. A stroke of no length is a dot. */
const FACES: Record<Mood, { eyes: string; lines: string }> = {
  calm: { eyes: "M37 50v2M63 50v2", lines: "M43 68q7 6 14 0" },
  glad: { eyes: "", lines: "M31 53q6-10 12 0M57 53q6-10 12 0M41 67h18q-2 10-9 10t-9-10" },
  worried: { eyes: "M37 52v0M63 52v0", lines: "M30 43l11-4M70 43l-11-4M42 72q4-4 8 0t8 0" },
  sad: { eyes: "", lines: "M31 52q6 6 12-1M69 52q-6 6-12-1M43 73q7-6 14 0" },
};

function Face({ mood }: { mood: Mood }): JSX.Element {
  const { eyes, lines } = FACES[mood];
  return (
    <g class={`face ${mood}`} fill="none" stroke="#2a1c45" stroke-linecap="round">
      <path d={eyes} stroke-width="10" />
      {eyes !== "" && <path d="M39 49v0M65 49v0" stroke="#fff" stroke-width="3.5" />}
      <path d={lines} stroke-width="3.5" stroke-linejoin="round" />
    </g>
  );
}

interface Props {
  /** The game's art has its body under this id, and what stands in front of its face. */
  picture?: string;
  mood: Mood;
  /** It does so once, and then stands still in its mood. */
  cheers?: boolean;
}

/** A journey's host, or one side of a match. */
export function Mascot({ picture = "host", mood, cheers = false }: Props): JSX.Element {
  return (
    <svg class={cheers ? "mascot cheers" : "mascot"} viewBox="0 0 100 100" aria-hidden="true">
      <use href={`#${picture}`} />
      <Face mood={mood} />
      {cheers && <Face mood="glad" />}
      <use href={`#${picture}-front`} />
    </svg>
  );
}

import type { JSX } from "preact";

const PIECES = 44;

/** Steps of these irrational shares never bunch up or fall into rows. */
const STEPS = { across: 0.618, pace: 0.414 };

/** One shower of paper over the whole page, or one burst of it from a best that has been passed. */
export function Confetti(): JSX.Element {
  return (
    <div class="confetti" aria-hidden>
      {Array.from({ length: PIECES }, (_, index) => (
        <i
          key={index}
          style={{
            "--across": (index * STEPS.across) % 1,
            "--pace": (index * STEPS.pace) % 1,
            "--hue": 47 * index,
          }}
        />
      ))}
    </div>
  );
}

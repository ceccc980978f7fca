import type { JSX } from "preact";
import type { Lesson, Pixel } from "../bridge/messages.ts";
import { say } from "../language/words.ts";

/** A pointing hand, whose fingertip is at (17, 4). */
const HAND =
  "M13 8a4 4 0 0 1 8 0v10c1-3.5 6-3 6.5 1c1.5-3 6-2 6.3 2c2-2.5 6.2-1 6.2 3v8c0 7-4 12-11 12h-5c-4 0-6.5-1.5-9-4.5l-9-11c-2.5-3.5 2-7 5-4l2 2z";

function translation([x, y]: Pixel): string {
  return `${x}px ${y}px`;
}

/** A hand that acts a gesture out on the board, and a few words. */
export function FirstLesson({ lesson }: { lesson: Lesson }): JSX.Element {
  const atDesk = matchMedia("(hover: hover)").matches;
  const words = say(atDesk ? lesson.atDesk : lesson.byTouch);
  const [from, to] = [translation(lesson.from), translation(lesson.to)];
  return (
    <div class="lesson" key={words}>
      <p style={{ translate: translation(lesson.label) }}>{words}</p>
      {!(atDesk && lesson.keysAtDesk) && (
        <div class={from === to ? "hand tapping" : "hand"} style={{ "--from": from, "--to": to }}>
          <svg viewBox="0 0 48 48" aria-hidden="true">
            <path d={HAND} />
          </svg>
        </div>
      )}
    </div>
  );
}

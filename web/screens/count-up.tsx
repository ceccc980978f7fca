import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Points } from "../bridge/messages.ts";
import { formatNumber, formatTime } from "../language/format.ts";

const COUNT_MILLISECONDS = 420;

/** It stands still through a frame, so that a score and the best that it is setting count as one. */
function frameTime(): number {
  return Number(document.timeline.currentTime);
}

/** A number that counts up to each new value, and shrinks as it gets longer. */
export function CountUp({ value, from = value }: { value: Points; from?: Points }): JSX.Element {
  const label = useRef<HTMLSpanElement>(null);
  const written = formatNumber(value);
  const shown = useRef(Number(from));

  useLayoutEffect(() => {
    const end = Number(value);
    const calm = document.documentElement.hasAttribute("data-calm");
    const start = { value: calm ? end : Math.min(shown.current, end), milliseconds: frameTime() };
    let request = 0;
    const step = (): void => {
      const left = 1 - Math.min((frameTime() - start.milliseconds) / COUNT_MILLISECONDS, 1);
      shown.current = Math.round(end - (end - start.value) * left ** 3);
      label.current?.replaceChildren(shown.current === end ? written : formatNumber(shown.current));
      request = shown.current === end ? 0 : requestAnimationFrame(step);
    };
    step();
    return () => cancelAnimationFrame(request);
  }, [value, written]);

  return <span class="count" ref={label} style={{ "--letters": written.length }} />;
}

/** A time, sized as a count is. 0 stands for none. */
export function Time({ milliseconds }: { milliseconds: number }): JSX.Element {
  const text = milliseconds === 0 ? "–" : formatTime(milliseconds);
  return (
    <span class="count" style={{ "--letters": text.length }}>
      {text}
    </span>
  );
}

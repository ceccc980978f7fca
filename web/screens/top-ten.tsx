import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Standings } from "../bridge/messages.ts";
import { formatDay, formatNumber, formatTime } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Icon } from "./icons.tsx";

/** The top ten, and apart from it the assisted games, which come first after one of them. */
export function TopTens(standings: Standings): JSX.Element {
  const { assisted } = standings;
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (box.current ? keepOwnRowInSight(box.current) : undefined), []);
  const tables = [<TopTen key="unaided" {...standings} heading={word("standings.top-ten")} />];
  if (assisted.length > 0) {
    const apart = (
      <TopTen key="assisted" {...standings} top={assisted} heading={word("standings.assisted")} />
    );
    tables.splice(assisted.some(({ latest }) => latest) ? 0 : 1, 0, apart);
  }
  return (
    <div class="top-tens" ref={box}>
      {tables}
    </div>
  );
}

/** Now, and when the room for the tables changes. Returns the way to stop. */
function keepOwnRowInSight(tables: HTMLElement): () => void {
  const observer = new ResizeObserver(() =>
    tables.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" }),
  );
  observer.observe(tables.parentElement ?? tables);
  return () => observer.disconnect();
}

function TopTen({
  top,
  byTime,
  noteHeading,
  heading,
}: Standings & { heading: string }): JSX.Element {
  return (
    <section class="top-ten">
      <h3>{heading}</h3>
      {top.length === 0 ? (
        <p class="fine">{word("standings.empty")}</p>
      ) : (
        <table aria-label={heading}>
          <thead>
            <tr>
              <th>{word("standings.place")}</th>
              <th>{byTime ? word("hud.time") : word("hud.score")}</th>
              {top[0]?.iq !== null && <th>{word("rating.iq")}</th>}
              <th>{say(noteHeading)}</th>
              <th>{word("standings.date")}</th>
            </tr>
          </thead>
          <tbody>
            {top.map(({ score, milliseconds, iq, note, date, latest }, index) => (
              <tr key={index} aria-current={latest || undefined}>
                <td>
                  {index + 1}
                  {index === 0 && <Icon name="best" />}
                </td>
                <td>{byTime ? formatTime(milliseconds) : formatNumber(score)}</td>
                {iq !== null && <td>{iq}</td>}
                <td translate={false}>{say(note)}</td>
                <td>
                  <time>{formatDay(date)}</time>
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

import type { JSX } from "preact";
import type { Standings } from "../bridge/messages.ts";
import { formatDay, formatNumber, formatTime } from "./format.ts";
import { Icon } from "./icons.tsx";

export function TopTen({ top, byTime, noteHeading }: Standings): JSX.Element {
  return (
    <section class="top-ten">
      <h3 id="top-ten">Top ten</h3>
      {top.length === 0 ? (
        <p class="fine">Finish a game, and it will stand here.</p>
      ) : (
        <table aria-labelledby="top-ten">
          <thead>
            <tr>
              <th>Place</th>
              <th>{byTime ? "Time" : "Score"}</th>
              <th>{noteHeading}</th>
              <th>Date</th>
            </tr>
          </thead>
          <tbody>
            {top.map(({ score, milliseconds, note, date, latest }, index) => (
              <tr key={index} aria-current={latest || undefined}>
                <td>
                  {index + 1}
                  {index === 0 && <Icon name="best" />}
                </td>
                <td>{byTime ? formatTime(milliseconds) : formatNumber(score)}</td>
                <td>{note}</td>
                <td>{formatDay(date)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      )}
    </section>
  );
}

import type { JSX } from "preact";
import type { ModeStatistics } from "../bridge/messages.ts";
import { formatDays, formatNumber, formatShort, formatTime } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Chart } from "./chart.tsx";

interface Props {
  modes: ModeStatistics[];
  accuracies: ModeStatistics["recent"];
}

/** Each mode's count and best, and a chart for each that has been played, the current one first. */
export function Statistics({ modes, accuracies }: Props): JSX.Element {
  const played = modes
    .filter(({ recent }) => recent.length > 0)
    .sort((first, second) => Number(second.current) - Number(first.current));
  return (
    <>
      <div class="counts">
        <table aria-label={word("statistics.finished")}>
          <thead>
            <tr>
              <th>{word("menu.mode")}</th>
              <th>{word("statistics.games")}</th>
              <th>{word("hud.assisted")}</th>
              <th>{word("hud.best")}</th>
            </tr>
          </thead>
          <tbody>
            {modes.map(({ name, games, assisted, best, byTime }) => (
              <tr key={String(name)}>
                <td>{say(name)}</td>
                <td>{formatNumber(games)}</td>
                <td>{formatNumber(assisted)}</td>
                <td>{best === 0 ? "–" : (byTime ? formatTime : formatNumber)(best)}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      {played.length === 0 && <p class="fine">{word("statistics.empty")}</p>}
      {accuracies.length > 0 && (
        <History name={["review.accuracy"]} recent={accuracies} byTime={false} top={100} />
      )}
      {played.map((mode) => (
        <History key={String(mode.name)} {...mode} />
      ))}
    </>
  );
}

/** Its chart reaches at least as high as `top`. */
function History(
  props: Pick<ModeStatistics, "name" | "recent" | "byTime"> & { top?: number },
): JSX.Element {
  const { name, recent, byTime, top = 0 } = props;
  const values = recent.map(({ value }) => value);
  const highest = Math.max(top, ...values);
  const average = Math.round(values.reduce((sum, value) => sum + value) / values.length);
  const format = byTime ? formatTime : formatNumber;
  const label = (value: number): string =>
    byTime ? formatTime(value).slice(0, -3) : formatShort(value);
  return (
    <section class="history">
      <h3>
        {say(name)} <small>{word("statistics.average", format(average))}</small>
      </h3>
      <Chart
        values={values}
        lowest={0}
        highest={highest}
        levels={[...new Set([0, highest / 2, highest])].map((value) => ({
          value,
          label: label(value),
        }))}
        caption={formatDays(recent.map(({ date }) => date))}
        description={say(["list", ...values.map(format)])}
      />
    </section>
  );
}

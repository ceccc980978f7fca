import type { JSX } from "preact";
import type {
  GameMessage,
  HudButton,
  HudMessage,
  ScreenMessage,
  Send,
  Tip,
} from "../bridge/messages.ts";
import { CountUp, Time } from "./count-up.tsx";
import { IconButton, SettingsButton } from "./icon-button.tsx";
import { Icon } from "./icons.tsx";
import { Pad } from "./pad.tsx";

interface Props {
  game: GameMessage;
  keys: Tip[];
  hud: HudMessage;
  screen: ScreenMessage;
  send: Send;
}

/** What surrounds the board: bars above and below it on a phone, panels beside it on a desktop. */
export function Hud({ game, keys, hud, screen, send }: Props): JSX.Element {
  const stats = hud.stats.filter(({ label }) => label !== "");
  const hasTools = hud.buttons.some(({ label }) => label !== "");
  return (
    <main class={game.restartInCorner ? "hud corners" : "hud"} inert={screen.menu !== undefined}>
      <h1 class="unseen">{game.title}</h1>
      <div class="hud-side first">
        <IconButton icon="pause" label="Pause" onClick={() => send({ type: "pause" })} />
        {game.restartInCorner && (
          <IconButton icon="restart" label="Restart" onClick={() => send({ type: "restart" })} />
        )}
        <div class="stat score" data-stat="score" data-value={hud.score}>
          <small>Score</small>
          <CountUp value={hud.shownScore} />
        </div>
        <div class="stat best" data-stat="best" data-value={hud.best}>
          <small>Best</small>
          {screen.bestMilliseconds === undefined ? (
            <CountUp value={hud.best} />
          ) : (
            <Time milliseconds={screen.bestMilliseconds} />
          )}
        </div>
        <SettingsButton send={send} />
        <Keys keys={keys} />
      </div>

      <div class="stage" data-stage>
        {screen.base === "ready" && (
          <p class="get-ready">
            <span>Get ready</span>
          </p>
        )}
        {hud.hint !== "" && (
          <p class="hint">
            <Icon name="hand" />
            <span>{hud.hint}</span>
          </p>
        )}
        <p class="unseen" role="status">{`${hud.description}. Score ${hud.score}.`}</p>
      </div>

      <div class="hud-side second">
        {hud.preview !== "" && (
          <div class="preview">
            <small>{hud.preview}</small>
            <div data-preview />
          </div>
        )}
        {stats.length > 0 && (
          <div class="stats">
            {stats.map(({ label, value }) => (
              <div key={label} class="stat" data-stat={label.toLowerCase()} data-value={value}>
                <small>{label}</small>
                <span>{value}</span>
              </div>
            ))}
          </div>
        )}
        {hasTools && (
          <div class="tools">
            {hud.buttons.map((button, index) => (
              <Tool
                key={index}
                button={button}
                press={() => send({ type: "press", button: index })}
              />
            ))}
          </div>
        )}
        <p class={hud.alarm ? "status alarm" : "status"} role="status">
          <span>{hud.status}</span>
        </p>
      </div>
      {hud.pad[0]?.label !== "" && <Pad keys={hud.pad} send={send} />}
    </main>
  );
}

function Tool({ button, press }: { button: HudButton; press(): void }): JSX.Element | null {
  if (button.label === "") {
    return null;
  }
  const onClick = (): void => {
    // Space and Enter now belong to the game again.
    if (document.activeElement instanceof HTMLElement) {
      document.activeElement.blur();
    }
    press();
  };
  return (
    <button
      type="button"
      class={button.count === null ? "button tool extra" : "button tool"}
      aria-pressed={button.count === null ? undefined : button.pressed}
      disabled={!button.enabled}
      onClick={onClick}
    >
      <Icon name={button.icon} />
      <span>{button.label}</span>
      {button.count !== null && (
        <b key={button.count}>
          {" "}
          {button.count} <span class="unseen">left</span>
        </b>
      )}
    </button>
  );
}

export function Keys({ keys }: { keys: Tip[] }): JSX.Element {
  return (
    <dl class="keys">
      {keys.map(({ heading, text }) => (
        <div key={text}>
          <dt>
            {heading.split(" ").map((cap) => (
              <kbd key={cap}>{cap}</kbd>
            ))}
          </dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}

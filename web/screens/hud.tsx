import type { JSX } from "preact";
import type {
  Coaching,
  GameMessage,
  HudButton,
  HudMessage,
  KeyTip,
  ScreenMessage,
  Send,
  Text,
} from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { Announcer } from "./announcer.tsx";
import { dropFocus } from "./focus.ts";
import { IconButton, SettingsButton } from "./icon-button.tsx";
import { Icon } from "./icons.tsx";
import { Keys } from "./keys.tsx";
import { FirstLesson } from "./lesson.tsx";
import { GoalCounter } from "./level.tsx";
import { ComboMeter } from "./meter.tsx";
import { Pad } from "./pad.tsx";
import { ReviewCard } from "./review.tsx";
import { Best, Score } from "./score.tsx";
import { TRANSPORT_KEYS, TransportBar } from "./transport.tsx";

interface Props {
  game: GameMessage;
  keys: KeyTip[];
  hud: HudMessage;
  screen: ScreenMessage;
  /** A sheet is open over it. */
  covered: boolean;
  /** The best has only just been passed. */
  cheering: boolean;
  send: Send;
}

/** What surrounds the board: a bar above it on a phone, panels beside it on a desktop. */
export function Hud(props: Props): JSX.Element {
  const { game, hud, screen, covered, send } = props;
  const score: Text = ["hud.score-is", formatNumber(hud.score)];
  return (
    <main
      class={`hud ${game.restartInCorner ? "corners" : ""} ${screen.review ? "review" : ""}`}
      inert={covered}
    >
      <h1 class="unseen">{say(game.title)}</h1>
      <FirstSide {...props} />
      <div class="stage" data-stage>
        {screen.base === "ready" && <p class="get-ready">{word("hud.get-ready")}</p>}
        {hud.lesson && <FirstLesson lesson={hud.lesson} />}
        <p
          class="introduction"
          aria-live="polite"
          style={{ top: `${100 * hud.introductionPlace}%` }}
        >
          {hud.introduction !== "" && (
            <span key={String(hud.introduction)}>{say(hud.introduction)}</span>
          )}
        </p>
        <Announcer
          urgent={hud.alarm && hud.status === ""}
          text={
            hud.transport?.playing
              ? ""
              : say(hud.description === "" ? score : ["text.sentences", hud.description, score])
          }
        />
      </div>
      <SecondSide {...props} />
      {hud.pad[0]?.label !== "" && <Pad keys={hud.pad} mirrored={hud.padMirrored} send={send} />}
      {screen.review && <ReviewCard screen={screen} covered={covered} send={send} />}
    </main>
  );
}

function FirstSide({ game, keys, hud, screen, cheering, send }: Props): JSX.Element {
  const { transport } = hud;
  const work = (action: "close" | "share") => () => send({ type: "transport", action });
  return (
    <div class="hud-side first">
      {transport || screen.review ? (
        <IconButton
          icon="cancel"
          label={transport ? word("watch.stop") : word("review.close")}
          onClick={work("close")}
        />
      ) : (
        <IconButton
          icon="pause"
          label={word("action.pause")}
          onClick={() => send({ type: "pause" })}
        />
      )}
      {game.restartInCorner && hud.coaching && (
        <IconButton
          icon="restart"
          label={word("menu.restart")}
          onClick={() => send({ type: "restart" })}
        />
      )}
      <Score hud={hud} />
      {hud.level ? (
        <GoalCounter {...hud.level} />
      ) : (
        <Best hud={hud} screen={screen} cheering={cheering} />
      )}
      {transport?.shareable ? (
        <IconButton icon="share" label={word("share.share")} onClick={work("share")} />
      ) : (
        <SettingsButton send={send} />
      )}
      {hud.coaching && <Aids coaching={hud.coaching} send={send} />}
      <Keys keys={transport ? TRANSPORT_KEYS : keys} />
    </div>
  );
}

function SecondSide({ hud, send }: Props): JSX.Element {
  const stats = hud.stats.filter(({ label }) => label !== "");
  return (
    <div class="hud-side second">
      {hud.preview !== "" && (
        <div class="preview">
          <small>{say(hud.preview)}</small>
          <div data-preview />
        </div>
      )}
      {(stats.length > 0 || hud.meter) && (
        <div class="stats">
          {hud.meter && <ComboMeter {...hud.meter} />}
          {stats.map(({ label, value, alarm }) => (
            <div
              key={String(label)}
              class={alarm ? "stat alarm" : "stat"}
              data-stat={String(label).split(".")[1]}
              data-value={typeof value === "object" ? say(value) : value}
            >
              <small>{say(label)}</small>
              <span>{say(value)}</span>
            </div>
          ))}
          {hud.buttons.map((button, index) => (
            <Power
              key={index}
              button={button}
              press={() => send({ type: "press", button: index })}
            />
          ))}
        </div>
      )}
      {hud.buttons.some(({ label, charge }) => label !== "" && charge === null) && (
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
      <p class={hud.alarm && hud.status !== "" ? "status alarm" : "status"} role="status">
        <span>{say(hud.status)}</span>
      </p>
      {hud.transport && <TransportBar transport={hud.transport} send={send} />}
    </div>
  );
}

function Aids({ coaching, send }: { coaching: Coaching; send: Send }): JSX.Element {
  return (
    <div class="aids">
      <button
        type="button"
        class="button round aid undo"
        aria-label={word("hud.undo")}
        disabled={!coaching.canUndo}
        onClick={inPlay(() => send({ type: "undo" }))}
      >
        <Icon name="undo" />
        <span>{word("hud.undo")}</span>
      </button>
      <button
        type="button"
        class="button round aid hint"
        aria-label={word("hud.hint")}
        aria-busy={coaching.thinking}
        onClick={inPlay(() => send({ type: "hint" }))}
      >
        <Icon name="hint" />
        <span>{word("hud.hint")}</span>
      </button>
    </div>
  );
}

/** A button's action, after which Space and Enter belong to the game again. */
function inPlay(act: () => void): () => void {
  return () => {
    dropFocus();
    act();
  };
}

/** A button that fills up as play charges it. */
function Power({ button, press }: { button: HudButton; press(): void }): JSX.Element | null {
  if (button.charge === null) {
    return null;
  }
  return (
    <button
      type="button"
      class="button power"
      style={{ "--charge": `${100 * button.charge}%` }}
      disabled={!button.enabled}
      onClick={inPlay(press)}
    >
      <Icon name={button.icon} />
      <span>{say(button.label)}</span>
    </button>
  );
}

function Tool({ button, press }: { button: HudButton; press(): void }): JSX.Element | null {
  if (button.label === "") {
    return null;
  }
  return (
    <button
      type="button"
      class={button.count === null ? "button tool extra" : "button tool"}
      aria-pressed={button.count === null ? undefined : button.pressed}
      disabled={!button.enabled}
      onClick={inPlay(press)}
    >
      <Icon name={button.icon} />
      <span>{say(button.label)}</span>
      {button.count !== null && (
        <b key={button.count}>
          {" "}
          <span aria-hidden>{button.count}</span>
          <span class="unseen">{word("hud.tools-left", button.count)}</span>
        </b>
      )}
    </button>
  );
}

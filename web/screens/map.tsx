import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { JourneyMap, Send } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { say, word } from "../language/words.ts";
import { moveFocus } from "./focus.ts";
import { IconButton } from "./icon-button.tsx";
import { Icon } from "./icons.tsx";
import { Stars } from "./level.tsx";
import { Mascot } from "./mascot.tsx";

/** A place's picture is 400 by 800, and its road winds once from the bottom to the top. */
const PLACE = { width: 400, height: 800, sway: 88, levels: 10 };

/** The point that lies a share of the way along the road, from the middle of the place's bottom. */
function onRoad(share: number): [x: number, y: number] {
  return [PLACE.sway * Math.sin(2 * Math.PI * share), -PLACE.height * share];
}

const ROAD = Array.from({ length: 63 }, (_, step) => onRoad((step - 1) / 60).join()).join(" ");

/** A wide screen sees the picture again on each side, in a mirror. */
const COPIES = [-3, -2, -1, 1, 2, 3, 0];

const STEPS: Record<string, number> = { ArrowUp: 1, ArrowRight: 1, ArrowDown: -1, ArrowLeft: -1 };

interface Props {
  map: JourneyMap;
  /** A sheet is open over it. */
  covered: boolean;
  send: Send;
}

/** A journey's six places, with the first at the bottom. The arrows move along the road. */
export function MapScreen({ map, covered, send }: Props): JSX.Element {
  const screen = useRef<HTMLElement>(null);
  const total = [...map.stars].reduce((sum, stars) => sum + Number(stars), 0);

  useLayoutEffect(() => {
    const chosen = screen.current?.querySelector<HTMLElement>(`[data-level="${map.chosen}"]`);
    chosen?.scrollIntoView({ block: "center" });
    if (covered) {
      return;
    }
    chosen?.focus({ preventScroll: true });
    const onKey = (event: KeyboardEvent): void => {
      const step = STEPS[event.key];
      if (step !== undefined && !event.altKey && !event.metaKey) {
        event.preventDefault();
        moveFocus(
          document.querySelectorAll<HTMLElement>(".map button:enabled, .fetch-failure button"),
          step,
        );
      }
    };
    document.addEventListener("keydown", onKey);
    return () => document.removeEventListener("keydown", onKey);
  }, [covered, map.chosen]);

  return (
    <main class="map" ref={screen} inert={covered}>
      <header>
        <IconButton icon="back" label={word("menu.back")} onClick={() => send({ type: "back" })} />
        <h1>
          {word("journey.title")}{" "}
          <small data-stat="stars" data-value={total}>
            <Icon name="star" />
            <span aria-hidden>{formatNumber(total)}</span>
            <span class="unseen">{word("level.stars", total)}</span>
          </small>
        </h1>
        <button type="button" class="button endless" onClick={() => send({ type: "endless" })}>
          {word("journey.endless")}
        </button>
      </header>
      <div class="places">
        {map.places.map((_, index) => (
          <Place key={index} index={index} map={map} send={send} />
        ))}
      </div>
    </main>
  );
}

function Place({ index, map, send }: { index: number; map: JourneyMap; send: Send }): JSX.Element {
  const { width, height, levels } = PLACE;
  const { name = "", prize = false } = map.places[index] ?? {};
  const across = width * COPIES.length;
  return (
    <section class="place">
      <svg
        viewBox={`${-across / 2} ${-height} ${across} ${height}`}
        preserveAspectRatio="xMidYMid slice"
        aria-hidden="true"
      >
        {COPIES.map((copy) => (
          <use
            key={copy}
            href={`#place-${index + 1}`}
            transform={`translate(${copy * width} ${-height}) scale(${copy % 2 === 0 ? 1 : -1} 1) translate(${-width / 2})`}
          />
        ))}
        <polyline class="verge" points={ROAD} />
        <polyline class="road" points={ROAD} />
      </svg>
      <h2>{say(name)}</h2>
      <ol>
        {Array.from({ length: levels }, (_, along) => (
          <Stop
            key={along}
            level={index * levels + along + 1}
            map={map}
            prize={prize && along === levels - 1}
            send={send}
          />
        ))}
      </ol>
    </section>
  );
}

interface StopProps {
  level: number;
  map: JourneyMap;
  /** Winning it brings a theme. */
  prize: boolean;
  send: Send;
}

function Stop({ level, map, prize, send }: StopProps): JSX.Element {
  const [x, y] = onRoad((((level - 1) % PLACE.levels) + 0.5) / PLACE.levels);
  const stars = Number(map.stars[level - 1] ?? 0);
  const isNext = level === map.next;
  return (
    <li style={{ "--x": x, "--y": y }} class={x > 0 ? "east" : "west"}>
      <button
        type="button"
        class={isNext ? "button stop primary" : "button stop"}
        data-level={level}
        disabled={level > map.next}
        aria-current={isNext ? "step" : undefined}
        tabIndex={level === map.chosen ? 0 : -1}
        onClick={() => send({ type: "level", level })}
      >
        <span aria-hidden>{formatNumber(level)}</span>
        <span class="unseen">
          {word("level.title", level)}
          {level === map.saved && `, ${word("level.under-way")}`}
          {prize && `, ${word("journey.prize")}`}
        </span>
        {level === map.saved && <Icon name="pause" />}
        {(level < map.next || stars > 0) && <Stars won={stars} />}
      </button>
      {prize && stars === 0 && <Icon name="prize" />}
      {isNext && <Mascot mood="calm" cheers />}
    </li>
  );
}

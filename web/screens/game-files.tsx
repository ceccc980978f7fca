// The files that a game's journey and its rivals need, which are fetched only when they are wanted.

import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "../bridge/messages.ts";
import { word } from "../language/words.ts";

const ADDRESSES = import.meta.glob<string>(
  "../../src/games/*/{journey,versus}/{art.svg,levels.json}",
  {
    query: "?url&no-inline",
    import: "default",
    eager: true,
  },
);

async function fetchText(game: string, name: string): Promise<string> {
  const response = await fetch(ADDRESSES[`../../src/games/${game}/${name}`] ?? name);
  if (!response.ok) {
    throw new Error(response.statusText);
  }
  return response.text();
}

/** Puts pictures where `<use>` finds each by its id. Resolves to whether they came. */
async function fillSprite(sprite: Element | null, game: string, name: string): Promise<boolean> {
  const text = await fetchText(game, name).catch(() => "");
  const art = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
  sprite?.replaceChildren(art ?? "");
  return art !== null;
}

/** Without it the rivals have only their names and expressions, and a match still plays. */
export function VersusArt({ game }: { game: string }): JSX.Element {
  const sprite = useRef<HTMLDivElement>(null);
  useEffect(() => void fillSprite(sprite.current, game, "versus/art.svg"), [game]);
  return <div class="sprite" ref={sprite} aria-hidden />;
}

interface Props {
  game: string;
  /** The map is open, and the engine does not have the levels yet. */
  lacksLevels: boolean;
  send: Send;
}

/** The levels are for the engine, and the art for the page. It shows nothing unless one fails. */
export function JourneyFiles({ game, lacksLevels, send }: Props): JSX.Element {
  const sprite = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState(-1);
  const [lacksArt, setLacksArt] = useState(false);

  useEffect(() => {
    void fillSprite(sprite.current, game, "journey/art.svg").then((came) => setLacksArt(!came));
  }, [game, attempt]);

  useEffect(() => {
    if (lacksLevels) {
      const settle = (): void => setSettled(attempt);
      fetchText(game, "journey/levels.json")
        .then((text) => send({ type: "levels", game, text }))
        .then(settle, settle);
    }
  }, [game, lacksLevels, attempt, send]);

  const failed = lacksLevels ? settled === attempt : lacksArt;
  return (
    <>
      <div class="sprite" ref={sprite} aria-hidden />
      {failed && <Failure urgent={lacksLevels} retry={() => setAttempt(attempt + 1)} />}
    </>
  );
}

/** An `urgent` one stands in the player's way, so it takes the focus. */
function Failure({ urgent, retry }: { urgent: boolean; retry(): void }): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => (urgent ? button.current?.focus() : undefined), [urgent]);
  return (
    <div class="fetch-failure" role="alert">
      <p>{word("journey.not-loaded")}</p>
      <button type="button" class="button" ref={button} onClick={retry}>
        {word("level.try-again")}
      </button>
    </div>
  );
}

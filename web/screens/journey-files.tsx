import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Send } from "../bridge/messages.ts";
import { word } from "../language/words.ts";

const ADDRESSES = import.meta.glob<string>("../../src/games/*/journey/{art.svg,levels.json}", {
  query: "?url&no-inline",
  import: "default",
  eager: true,
});

async function fetchText(game: string, name: string): Promise<string> {
  const response = await fetch(ADDRESSES[`../../src/games/${game}/journey/${name}`] ?? name);
  if (!response.ok) {
    throw new Error(response.statusText);
  }
  return response.text();
}

interface Props {
  game: string;
  /** The map is open, and the engine does not have the levels yet. */
  lacksLevels: boolean;
  send: Send;
}

/**
 * Fetches a journey's levels for the engine, and its art for the page, where `<use>` finds each
 * picture by its id. It shows nothing unless one fails to come.
 */
export function JourneyFiles({ game, lacksLevels, send }: Props): JSX.Element {
  const sprite = useRef<HTMLDivElement>(null);
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState(-1);
  const [lacksArt, setLacksArt] = useState(false);

  useEffect(() => {
    fetchText(game, "art.svg").then(
      (text) => {
        const art = new DOMParser().parseFromString(text, "image/svg+xml").querySelector("svg");
        sprite.current?.replaceChildren(art ?? "");
        setLacksArt(art === null);
      },
      () => setLacksArt(true),
    );
  }, [game, attempt]);

  useEffect(() => {
    if (lacksLevels) {
      const settle = (): void => setSettled(attempt);
      fetchText(game, "levels.json")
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

// The home page is plain HTML, written at build time so that it shows before the engine arrives.

import type { ScreenMessage } from "../bridge/messages.ts";
import { formatNumber } from "../language/format.ts";
import { word } from "../language/words.ts";
import { moveFocus, sideways } from "./focus.ts";

/** Writes afresh each text that names its message. */
export function wordHome(home: HTMLElement): void {
  for (const each of home.querySelectorAll<HTMLElement>("[data-word]")) {
    const text = word(each.dataset.word ?? "");
    if (each.textContent !== text) {
      each.textContent = text;
    }
  }
}

/** A newcomer goes straight to the first level's card, and anyone else to the map. */
function updateJourney(home: HTMLElement, game: string, level: number, stars: number): void {
  const link = home.querySelector<HTMLAnchorElement>(`[data-journey="${game}"]`);
  const [name, progress] = link?.children ?? [];
  if (link && name instanceof HTMLElement && progress !== undefined) {
    link.hash = level === 1 ? `#/${game}/level/1` : `#/${game}/journey`;
    delete name.dataset.word;
    name.textContent = word("level.title", level);
    progress.textContent = stars > 0 ? word("level.stars", stars) : word("journey.title");
  }
}

export function updateHome(home: HTMLElement, { cards = [], streak = 0 }: ScreenMessage): void {
  const line = home.querySelector<HTMLElement>("[data-stat=streak]");
  if (line !== null && cards.length > 0) {
    line.dataset.value = String(streak);
    line.textContent = streak > 0 ? word("home.streak", streak) : "";
  }
  for (const { id, best, saved, playedToday, streak: own, level, stars } of cards) {
    updateJourney(home, id, level, stars);
    const daily = home.querySelector<HTMLElement>(`[data-daily="${id}"] small`);
    if (daily !== null) {
      daily.textContent = own > 0 ? word(playedToday ? "home.done-days" : "home.days", own) : "";
      daily.classList.toggle("done", playedToday);
    }
    const bestLabel = home.querySelector<HTMLElement>(`[data-game="${id}"] .card-best`);
    const action = home.querySelector<HTMLElement>(`[data-game="${id}"] .button`);
    if (bestLabel !== null && action !== null) {
      bestLabel.textContent = best !== 0 ? word("home.best", formatNumber(best)) : "";
      bestLabel.dataset.value = String(best);
      action.dataset.word = saved ? "start.continue" : "start.play";
      action.textContent = word(action.dataset.word);
    }
  }
}

/** The arrows, and so a gamepad, move from card to card, and on to the dailies, the missions and the tools. */
export function steerByArrows(home: HTMLElement): void {
  // Its links look like buttons, so Space presses them too.
  home.addEventListener("keydown", (event) => {
    if (event.key === " " && event.target instanceof HTMLAnchorElement) {
      event.preventDefault();
      event.target.click();
    }
  });
  document.addEventListener("keydown", (event) => {
    const step =
      sideways(event) + Number(event.key === "ArrowDown") - Number(event.key === "ArrowUp");
    if (step !== 0 && !home.inert && !event.altKey && !event.metaKey) {
      event.preventDefault();
      const stops = [".card", ".onward", ".daily", "#home .aim", ".home-tools button"];
      moveFocus(
        stops
          .flatMap((kind) => [...document.querySelectorAll<HTMLElement>(kind)])
          .filter((stop) => stop.offsetWidth > 0),
        step,
      );
    }
  });
}

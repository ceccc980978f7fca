// The home page is plain HTML, written at build time so that it shows before the engine arrives.

import type { Listing, ScreenMessage } from "../bridge/messages.ts";
import { moveFocus, sideways } from "./focus.ts";
import { formatNumber } from "./format.ts";

function escapeHtml(text: string): string {
  return text.replace(/[&<>"]/g, (letter) => `&#${letter.charCodeAt(0)};`);
}

/** `art` is the game's own SVG picture. */
export function cardHtml({ id, title, tagline }: Listing, art: string): string {
  return `<li><a class="card" href="#/${id}" data-game="${id}">
    <div class="card-art" aria-hidden="true">${art}</div>
    <h2 id="title-${id}">${escapeHtml(title)}</h2>
    <p>${escapeHtml(tagline)}</p>
    <span class="card-best" data-stat="best"></span>
    <span class="button primary">Play</span>
  </a><a class="button daily" href="#/${id}/daily" data-daily="${id}" aria-describedby="title-${id}">
    Daily <small></small>
  </a></li>`;
}

function days(count: number): string {
  return count === 1 ? "1 day" : `${formatNumber(count)} days`;
}

export function updateHome(home: HTMLElement, { cards = [], streak = 0 }: ScreenMessage): void {
  const line = home.querySelector<HTMLElement>("[data-stat=streak]");
  if (line !== null && cards.length > 0) {
    line.dataset.value = String(streak);
    line.textContent = streak > 0 ? `Daily streak: ${days(streak)}` : "";
  }
  for (const { id, best, saved, playedToday, streak: own } of cards) {
    const daily = home.querySelector<HTMLElement>(`[data-daily="${id}"] small`);
    if (daily !== null) {
      daily.textContent = own > 0 ? `${playedToday ? "Done · " : ""}${days(own)}` : "";
      daily.classList.toggle("done", playedToday);
    }
    const bestLabel = home.querySelector<HTMLElement>(`[data-game="${id}"] .card-best`);
    const action = home.querySelector(`[data-game="${id}"] .button`);
    if (bestLabel !== null && action !== null) {
      bestLabel.textContent = best !== 0 ? `Best ${formatNumber(best)}` : "";
      bestLabel.dataset.value = String(best);
      action.textContent = saved ? "Continue" : "Play";
    }
  }
}

/** The arrows, and so a gamepad, move from card to card, and on to the dailies and to Settings. */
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
      const stops = [".card", ".daily", ".home-tools button"];
      moveFocus(
        stops.flatMap((kind) => [...document.querySelectorAll<HTMLElement>(kind)]),
        step,
      );
    }
  });
}

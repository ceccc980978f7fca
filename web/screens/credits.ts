import { word } from "../language/words.ts";

async function fetchNotices(): Promise<string> {
  const response = await fetch("./notices.txt");
  if (!response.ok) {
    throw new Error(`The server answered ${response.status}.`);
  }
  return response.text();
}

/** Shows the notices within the page, since an installed app has no way back from another one. */
export function offerCredits(details: HTMLElement, text: HTMLElement): void {
  details.addEventListener("toggle", async () => {
    if (details.hasAttribute("open")) {
      text.textContent = await fetchNotices().catch(() => word("home.no-credits"));
      details.scrollIntoView();
    }
  });
}

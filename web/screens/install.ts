import { detectSafari } from "../safari.ts";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Shows the home page's offer to install, in the way that this browser allows, if it does. */
export function offerToInstall(button: HTMLElement, advice: HTMLElement): void {
  window.addEventListener("beforeinstallprompt", (event) => {
    button.hidden = false;
    button.onclick = (): void => {
      button.hidden = true;
      (event as InstallPrompt).prompt().catch(() => undefined);
    };
  });
  // Safari has no prompt.
  const safari = detectSafari();
  if (safari?.installed === false) {
    advice.dataset.word = safari.handheld ? "home.safari-phone" : "home.safari-mac";
    advice.hidden = false;
  }
}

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
    const steps = safari.handheld ? "Share, then Add to Home Screen" : "File, then Add to Dock";
    advice.textContent = `Safari erases a site after a week away. To keep your games, choose ${steps}, and bring them along with Export in Settings.`;
    advice.hidden = false;
  }
}

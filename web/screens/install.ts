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
  // Only Safari on a phone or tablet has this flag. It has no prompt, and it erases a site that has
  // not been visited for a week.
  advice.hidden = !("standalone" in navigator && navigator.standalone === false);
}

export interface Safari {
  /** An iPhone or an iPad, and not a Mac. */
  handheld: boolean;
  /** Opened from the Home Screen or the Dock. */
  installed: boolean;
}

/** Only Apple's browsers have `standalone`. An iPad calls itself a Mac, but no Mac takes touches. */
export function detectSafari(): Safari | undefined {
  return "standalone" in navigator
    ? { handheld: navigator.maxTouchPoints > 0, installed: navigator.standalone === true }
    : undefined;
}

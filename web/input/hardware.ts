import type { Request } from "../bridge/messages.ts";

/** What Settings should offer and say on this device. */
export function describeHardware(): Request {
  const handheld = navigator.maxTouchPoints > 0;
  return {
    type: "hardware",
    // A desktop's Chromium has the function, and no motor.
    vibrates: handheld && typeof navigator.vibrate === "function",
    // Only Apple's browsers have this flag.
    silentSwitch: handheld && "standalone" in navigator,
  };
}

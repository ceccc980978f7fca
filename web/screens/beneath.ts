import { useRef } from "preact/hooks";
import type { ScreenMessage } from "../bridge/messages.ts";

/** Under a sheet the last menu stays where it was, so that nothing behind it jumps. */
export function useMenuBeneath(screen: ScreenMessage, covered: boolean): ScreenMessage {
  const last = useRef(screen);
  last.current = covered ? last.current : screen;
  return last.current;
}

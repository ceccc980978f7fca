import type { JSX } from "preact";
import type { GameMessage, HudMessage, ScreenMessage, Send } from "../bridge/messages.ts";
import { Hud } from "./hud.tsx";
import { SettingsButton } from "./icon-button.tsx";
import { Notices, Trouble, type TroubleText } from "./notices.tsx";
import { Sheet } from "./sheet.tsx";
import { Start } from "./start.tsx";

export interface PageState {
  game?: GameMessage;
  screen?: ScreenMessage;
  hud?: HudMessage;
  notices: string[];
  trouble?: TroubleText | undefined;
}

interface Props extends PageState {
  send: Send;
  dismiss(notice: string): void;
}

/** The base screen, the sheet over it if there is one, and any notices. */
export function Screens(props: Props): JSX.Element {
  const { game, screen, hud, notices, trouble, send, dismiss } = props;
  if (trouble !== undefined) {
    return <Trouble {...trouble} />;
  }
  if (game === undefined || screen === undefined) {
    return <Notices notices={notices} dismiss={dismiss} />;
  }

  const sheet = screen.name === "start" ? undefined : screen.menu;
  const covered = sheet !== undefined;
  const inGame = screen.base !== "home" && screen.base !== "start";
  return (
    <>
      {screen.base === "home" && (
        <nav class="home-tools" aria-label="Tools" inert={covered}>
          <SettingsButton send={send} />
        </nav>
      )}
      {screen.base === "start" && (
        <Start key={game.id} menu={covered ? undefined : screen.menu} send={send} />
      )}
      {inGame && hud !== undefined && <Hud game={game} hud={hud} screen={screen} send={send} />}
      {covered && <Sheet key={screen.name} game={game} screen={screen} menu={sheet} send={send} />}
      <Notices notices={notices} dismiss={dismiss} />
    </>
  );
}

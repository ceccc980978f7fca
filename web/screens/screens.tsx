import type { JSX } from "preact";
import type {
  GameMessage,
  HudMessage,
  KeyTip,
  NoticeMessage,
  ScreenMessage,
  Send,
} from "../bridge/messages.ts";
import { word } from "../language/words.ts";
import { BalanceButton } from "./aims.tsx";
import { JourneyFiles, VersusArt } from "./game-files.tsx";
import { Hud } from "./hud.tsx";
import { SettingsButton } from "./icon-button.tsx";
import { LadderScreen } from "./ladder.tsx";
import { MapScreen } from "./map.tsx";
import { MatchBars } from "./match.tsx";
import { Notices, Trouble, type TroubleText } from "./notices.tsx";
import { Results } from "./results.tsx";
import { isNewBest } from "./score.tsx";
import { Sheet } from "./sheet.tsx";
import { Start } from "./start.tsx";

export interface PageState {
  game?: GameMessage;
  screen?: ScreenMessage;
  /** The name of the screen before this one. */
  cameFrom?: string | undefined;
  /** The results, which stay beneath any sheet that is opened from them. */
  results?: ScreenMessage | undefined;
  hud?: HudMessage;
  keys: KeyTip[];
  notices: NoticeMessage[];
  trouble?: TroubleText | undefined;
}

interface Props extends PageState {
  send: Send;
  dismiss(notice: NoticeMessage): void;
}

/** The base screen, the sheet over it if there is one, and any notices. */
export function Screens(props: Props): JSX.Element {
  const { game, screen, results, hud, keys, notices, trouble, send, dismiss } = props;
  if (trouble !== undefined) {
    return <Trouble {...trouble} />;
  }
  if (game === undefined || screen === undefined) {
    return <Notices notices={notices} dismiss={dismiss} />;
  }

  const hasOwnMenu =
    screen === results || ["start", "shop", "versus", "review"].includes(screen.name);
  const sheet = hasOwnMenu ? undefined : screen.menu;
  const fresh = props.cameFrom === "ending";
  const covered = sheet !== undefined;
  const inGame = !["home", "start", "journey", "versus"].includes(screen.base);
  const match = (inGame && hud?.match) || undefined;
  const onJourney = screen.map !== undefined || (inGame && Boolean(hud?.level));
  return (
    <>
      {screen.base === "home" && (
        <nav class="home-tools" aria-label={word("home.tools")} inert={covered}>
          <BalanceButton coins={screen.coins ?? 0} send={send} />
          <SettingsButton send={send} />
        </nav>
      )}
      {screen.base === "start" && (
        <Start key={game.id} screen={screen} covered={covered} send={send} />
      )}
      {screen.map && <MapScreen map={screen.map} covered={covered} send={send} />}
      {screen.ladder && (
        <LadderScreen screen={screen} ladder={screen.ladder} covered={covered} send={send} />
      )}
      {hud && match && !results && (
        <MatchBars hud={hud} match={match} covered={covered} send={send} />
      )}
      {inGame && hud?.match === null && !results && (
        <Hud
          game={game}
          keys={keys}
          hud={hud}
          screen={screen}
          covered={covered}
          cheering={notices.some(({ text }) => isNewBest(text))}
          send={send}
        />
      )}
      {hud && results?.menu && (
        <Results
          screen={results}
          menu={results.menu}
          hud={hud}
          covered={covered}
          fresh={fresh}
          send={send}
        />
      )}
      {covered && (
        <Sheet
          key={screen.name}
          keys={keys}
          screen={screen}
          menu={sheet}
          fresh={fresh}
          send={send}
        />
      )}
      {onJourney && (
        <JourneyFiles
          key={game.id}
          game={game.id}
          lacksLevels={screen.map?.loaded === false}
          send={send}
        />
      )}
      {(screen.ladder ?? match) && <VersusArt key={game.id} game={game.id} />}
      <Notices notices={notices} dismiss={dismiss} />
    </>
  );
}

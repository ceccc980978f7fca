// Everything that crosses the boundary as JSON. src/app and src/screens write the messages and read the
// requests; tests/boundary checks the engine's real output against these types.

export type Vector = readonly [x: number, y: number, z: number];

/** A score. Past 2^53, which a number would round, it is its digits. */
export type Points = number | string;

export interface Theme {
  dark: boolean;
  skyTop: string;
  skyBottom: string;
  glow: string;
  panel: string;
  accent: string;
}

export interface Listing {
  id: string;
  title: string;
  tagline: string;
  modes: string[];
}

/** What is fixed when the engine is built. Offsets and sizes are in four-byte words. */
export interface Catalogue {
  games: Listing[];
  theme: Theme;
  header: { paneCount: number; panes: number };
  pane: {
    size: number;
    window: number;
    projection: number;
    eye: number;
    orthographic: number;
    first: number;
    count: number;
  };
  instance: { size: number; transform: number; colour: number; detail: number };
  atlas: { firstGlyph: number; columns: number; cellSize: number };
  sampleRate: number;
  mostFileBytes: number;
}

export interface Batch {
  mesh: "quad" | "roundedBox" | "sphere";
  finish: "candy" | "shape" | "glyph" | "shadows";
  capacity: number;
  size: Vector;
  bevel: number;
  cushion: number;
  texture: "plain" | "wood" | "inset" | "stripes" | "speckle";
  gloss: number;
  metal: number;
  glow: number;
  transmission: number;
  overlay: boolean;
}

export interface Scenery {
  type: "scenery";
  batches: Batch[];
  light: Vector;
  centre: Vector;
  width: number;
  height: number;
}

export interface Tip {
  heading: string;
  text: string;
}

/** The game that is open. On the home page its id is empty. */
export interface GameMessage {
  type: "game";
  id: string;
  title: string;
  restartInCorner: boolean;
  sounds: string[];
  tips: Tip[];
}

export type Tier = "low" | "medium" | "high";

export interface PreferencesMessage {
  type: "preferences";
  /** Volumes, from 0 to 1. */
  music: number;
  effects: number;
  /** Less motion. */
  calm: boolean;
  quality: Tier | "auto";
  keys: Tip[];
  theme: Theme;
}

export interface Row {
  kind:
    | "primary"
    | "button"
    | "beside"
    | "tile"
    | "item"
    | "toggle"
    | "segments"
    | "stepper"
    | "gallery"
    | "slider"
    | "text"
    | "link";
  id: string;
  label: string;
  detail: string;
  icon: string;
  options: string[];
  value: number;
  enabled: boolean;
}

export interface Ware {
  theme: Theme;
  price: number;
  owned: boolean;
  worn: boolean;
}

export interface Menu {
  startsAtTop: boolean;
  title: string;
  text: string;
  lines: string[];
  rows: Row[];
}

export interface Card {
  id: string;
  best: Points;
  saved: boolean;
  /** Of the daily challenge. */
  playedToday: boolean;
  streak: number;
}

export interface Rating {
  rungs: { name: string; score: number; iq: number }[];
  /** The latest finished games, oldest first. */
  games: { score: number; iq: number }[];
}

export interface Placing {
  score: Points;
  date: number;
  note: string;
  milliseconds: number;
  latest: boolean;
}

export interface ModeStatistics {
  name: string;
  current: boolean;
  /** Its best and its values are then milliseconds. */
  byTime: boolean;
  games: number;
  assisted: number;
  best: Points;
  /** Oldest first. */
  recent: { value: number; date: number }[];
}

export interface Standings {
  top: Placing[];
  assisted: Placing[];
  byTime: boolean;
  noteHeading: string;
  rating: Rating | null;
}

export interface Result {
  score: Points;
  milliseconds: number | null;
  iq: number | null;
  coins: number;
  /** A new best, or a friend's score beaten. */
  triumph: boolean;
}

export type BaseScreen =
  "home" | "start" | "ready" | "playing" | "paused" | "ending" | "results" | "watching";

export interface ScreenMessage {
  type: "screen";
  /** The screen on top. */
  name:
    | BaseScreen
    | "settings"
    | "confirm"
    | "standings"
    | "help"
    | "controls"
    | "initials"
    | "shop"
    | "import"
    | "assist"
    | "statistics"
    | "replays"
    | "share";
  /** The screen beneath it, or itself. */
  base: BaseScreen;
  /** What the address should say after "#/". */
  route: string;
  /** How many times Back would have to be pressed to reach home. */
  depth: number;
  menu?: Menu;
  cards?: Card[];
  /** Days in a row with a daily challenge in any game. */
  streak?: number;
  /** At home: some progress is in memory only, and a reload would lose it. */
  unsaved?: boolean;
  statistics?: ModeStatistics[];
  result?: Result;
  standings?: Standings;
  coins?: number;
  shop?: Ware[];
  /** In a mode that is ranked by time; 0 before there is one. */
  bestMilliseconds?: number;
  /** The next key, whatever it is, is for the engine. */
  takesKeys?: boolean;
  /** The code of one key that is for the engine, though a menu would use it. */
  takesKey?: string;
  hidesBoard?: boolean;
}

export interface HudButton {
  label: string;
  icon: string;
  count: number | null;
  enabled: boolean;
  pressed: boolean;
}

export interface PadKey {
  label: string;
  icon: string;
  code: string;
}

export interface Coaching {
  canUndo: boolean;
  thinking: boolean;
  undos: number;
}

export type Pixel = [x: number, y: number];

/** The gesture that a first-time player is shown. */
export interface Lesson {
  byTouch: string;
  atDesk: string;
  keysAtDesk: boolean;
  from: Pixel;
  to: Pixel;
  label: Pixel;
}

export interface Transport {
  playing: boolean;
  speed: number;
  move: number;
  moves: number;
  shareable: boolean;
}

export interface HudMessage {
  type: "hud";
  score: Points;
  scoreLabel: string;
  shownScore: Points;
  best: Points;
  bestLabel: string;
  coaching: Coaching | null;
  transport: Transport | null;
  /** In each list, an item with no label is not shown. */
  stats: { label: string; value: string; alarm: boolean }[];
  buttons: HudButton[];
  pad: PadKey[];
  tempo: number;
  status: string;
  alarm: boolean;
  preview: string;
  description: string;
  lesson: Lesson | null;
}

export interface CueMessage {
  type: "cue";
  sound: string;
  gain: number;
  rate: number;
  /** In seconds. */
  delay: number;
}

export interface NoticeMessage {
  type: "notice";
  text: string;
  stays: "aMoment" | "onThisScreen" | "untilDismissed";
}

export type Message =
  | GameMessage
  | Scenery
  | PreferencesMessage
  | ScreenMessage
  | HudMessage
  | CueMessage
  | { type: "vibrate"; pattern: number[] }
  | NoticeMessage
  | { type: "question"; text: string }
  | { type: "download"; name: string; text: string }
  | { type: "chooseFile" };

/** In CSS pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Request =
  | { type: "route"; game: string; link: string }
  | { type: "viewport"; width: number; height: number; board: Box; preview: Box }
  | { type: "font"; advances: number[] }
  | { type: "key"; code: string; label: string; down: boolean }
  | { type: "press"; button: number }
  | { type: "choose"; row: string; value: number | string }
  | { type: "motion"; reduced: boolean }
  | { type: "hardware"; vibrates: boolean; silentSwitch: boolean }
  | { type: "back" }
  | { type: "hint" }
  | { type: "undo" }
  | { type: "answer"; text: string }
  | { type: "transport"; action: "play" | "speed" | "share" | "close" }
  | { type: "transport"; action: "seek"; move: number }
  | { type: "settings" }
  | { type: "shop" }
  | { type: "restart" }
  | { type: "pause" }
  | { type: "refresh" };

export type Send = (request: Request) => void;

/** The order of `Pointer::Action`. */
export const POINTER_ACTIONS = { down: 0, move: 1, up: 2, cancel: 3, leave: 4 } as const;

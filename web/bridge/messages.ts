// Everything that crosses the boundary as JSON. src/app and src/screens write the messages and read the
// requests; tests/boundary checks the engine's real output against these types.

export type Vector = readonly [x: number, y: number, z: number];

/** A score. Past 2^53, which a number would round, it is its digits. */
export type Points = number | string;

/**
 * What the player is told, as src/core/text.hpp writes it: letters that no language changes, a number,
 * or a message's id and its arguments. In the id's place, "list" and "or" join what follows,
 * "digits" is a number past 2^53, and "day" is a date, counted from 1 January 1970. Nothing is "".
 */
export type Text = string | number | readonly [head: string, ...Text[]];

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
  /** These two are messages' ids. */
  title: string;
  tagline: string;
  modes: string[];
  hasJourney: boolean;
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
  /** As src/stage/font.hpp describes it. */
  atlas: {
    glyphs: string;
    columns: number;
    glyphRows: number;
    cellSize: number;
    phrases: number;
    phraseColumns: number;
    phraseCellSize: number;
    phraseMargin: number;
  };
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
  heading: Text;
  text: Text;
}

export interface KeyTip {
  caps: Text[];
  text: Text;
}

/** The game that is open. On the home page its id is empty. */
export interface GameMessage {
  type: "game";
  id: string;
  title: Text;
  restartInCorner: boolean;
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
  /** The player's choice, or empty. */
  language: string;
  keys: KeyTip[];
  theme: Theme;
}

export interface Row {
  kind:
    | "primary"
    | "button"
    | "beside"
    | "tile"
    | "item"
    | "card"
    | "medals"
    | "toggle"
    | "segments"
    | "stepper"
    | "picker"
    | "gallery"
    | "ladder"
    | "slider"
    | "calendar"
    | "letters"
    | "language"
    | "link";
  id: string;
  label: Text;
  detail: Text;
  letters: string;
  icon: string;
  options: Text[];
  value: number;
  enabled: boolean;
}

export interface Ware {
  theme: Theme;
  price: number;
  /** The level whose prize it is, or 0. */
  level: number;
  owned: boolean;
  worn: boolean;
}

export interface Menu {
  startsAtTop: boolean;
  title: Text;
  text: Text;
  lines: Text[];
  rows: Row[];
}

export interface Card {
  id: string;
  best: Points;
  saved: boolean;
  /** Of the daily challenge. */
  playedToday: boolean;
  streak: number;
  /** Of the journey: the next level, and all the stars so far. */
  level: number;
  stars: number;
}

export interface Rating {
  /** In no order. */
  neighbours: { name: Text; score: Points; iq: number; who: "player" | "best" | "step" | "bot" }[];
  /** The IQ of each of the latest finished games, oldest first. */
  games: number[];
}

/** Those of a day's deal. A medal is a number, from 1 for bronze to 3 for gold, or 0 for none. */
export interface Medals {
  /** What each takes, once the worker has set them. */
  scores: number[] | null;
  reached: number;
}

/** A mission, or a badge, which has a name. */
export interface Aim {
  game: Text;
  mode: Text;
  name: Text;
  text: Text;
  amount: number;
  /** How far towards the amount the last run came, if it could have counted. */
  progress?: number;
  coins: number;
  won: boolean;
}

export interface Placing {
  score: Points;
  date: number;
  note: Text;
  milliseconds: number;
  iq: number | null;
  latest: boolean;
}

export interface Dated {
  value: number;
  date: number;
}

export interface ModeStatistics {
  name: Text;
  current: boolean;
  /** Its best and its values are then milliseconds. */
  byTime: boolean;
  games: number;
  assisted: number;
  best: Points;
  /** Oldest first. */
  recent: Dated[];
}

export interface Standings {
  top: Placing[];
  assisted: Placing[];
  byTime: boolean;
  noteHeading: Text;
  rating: Rating | null;
}

export interface Result {
  score: Points;
  milliseconds: number | null;
  iq: number | null;
  coins: number;
  figures: { label: Text; value: Text }[];
  /** The names of the missions and badges that the run has won. */
  won: Text[];
  /** A new best, a gold medal, or a friend's score beaten. */
  triumph: boolean;
}

export interface JourneyMap {
  /** Where there is a `prize`, the last level brings a theme. */
  places: { name: Text; prize: boolean }[];
  /** A digit for each level that has been passed. */
  stars: string;
  /** The furthest level that is open, the one in view, and the one under way or 0. */
  next: number;
  chosen: number;
  saved: number;
  /** The engine has the levels. Until then the page fetches them. */
  loaded: boolean;
}

export interface Goal {
  tally: string;
  text: Text;
  /** What is left to do, or the mark to reach. */
  figure: number;
  met: boolean;
}

export interface Level {
  goals: Goal[];
  /** The most for one star, for two and for three. */
  moves: number[];
  stars: number;
  coins?: number;
}

export interface LevelHud {
  number: number;
  /** One with no text is not shown. */
  goals: Goal[];
  /** What a win with the next move would bring. */
  stars: number;
  /** It rises with each step towards the goals. */
  headway: number;
  shortOfMoves: boolean;
}

export interface Ladder {
  /** From the weakest up. Each pays its `coins` the first time that it is beaten. */
  rivals: { picture: string; style: Text; coins: number }[];
  /** So many have been, and the next is open. */
  beaten: number;
}

export type Mood = "calm" | "glad" | "worried" | "sad";

export interface Contender {
  picture: string;
  name: Text;
  wins: number;
  mood: Mood;
  /** In this round. */
  attack: number;
}

export interface MatchHud {
  sides: Contender[];
  round: number;
  seconds: number;
  pressed: boolean;
  banner: Text;
}

export interface MatchResult {
  /** Each has a figure for each side, and the same as it is written. */
  lines: { label: Text; figures: number[]; values: Text[] }[];
  coins: number;
  triumph: boolean;
}

/** Its moves count from the recording's beginning. */
export interface ReviewSummary {
  /** From 0 to 100. */
  accuracy: number;
  luck: number;
  /** Spread evenly over the moves after `first`, up to `last`. */
  healths: number[];
  first: number;
  last: number;
  /** The one that the board shows. */
  move: number;
  marks: { move: number; best: boolean }[];
}

export interface Review {
  /** In hundredths, while the worker is at it. */
  progress: number | null;
  summary: ReviewSummary | null;
}

export type BaseScreen =
  | "home"
  | "start"
  | "journey"
  | "versus"
  | "ready"
  | "playing"
  | "paused"
  | "ending"
  | "results"
  | "watching"
  | "review";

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
    | "modes"
    | "calendar"
    | "awards"
    | "level"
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
  tips?: Tip[];
  result?: Result;
  standings?: Standings;
  coins?: number;
  medals?: Medals;
  missions?: Aim[];
  /** A list for each game. */
  badges?: Aim[][];
  nearest?: Aim;
  shop?: Ware[];
  map?: JourneyMap;
  level?: Level;
  ladder?: Ladder;
  review?: Review;
  /** In a review: the board is being played. */
  takesMoves?: boolean;
  /** Of the games that have been reviewed, oldest first. */
  accuracies?: Dated[];
  matchResult?: MatchResult;
  /** On the start screen of a game that has a journey. */
  journeyStars?: number;
  /** In a mode that is ranked by time; 0 before there is one. */
  bestMilliseconds?: number;
  /** The next key, whatever it is, is for the engine. */
  takesKeys?: boolean;
  /** The code of one key that is for the engine, though a menu would use it. */
  takesKey?: string;
  hidesBoard?: boolean;
}

export interface HudButton {
  label: Text;
  icon: string;
  count: number | null;
  charge: number | null;
  enabled: boolean;
  pressed: boolean;
}

export interface PadKey {
  label: Text;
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
  byTouch: Text;
  atDesk: Text;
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
  reviewable: boolean;
}

/** A Combo mode's multiplier, and the misses until it lapses. */
export interface Meter {
  multiplier: number;
  grace: number;
  fullGrace: number;
}

export interface HudMessage {
  type: "hud";
  score: Points;
  scoreLabel: Text;
  shownScore: Points;
  best: Points;
  bestLabel: Text;
  /** The one that `best` is the score for, as in `Medals`. */
  medal: number;
  coaching: Coaching | null;
  transport: Transport | null;
  /** In each list, an item with no label is not shown. */
  stats: { label: Text; value: Text; alarm: boolean }[];
  buttons: HudButton[];
  pad: PadKey[];
  padMirrored: boolean;
  meter: Meter | null;
  level: LevelHud | null;
  match: MatchHud | null;
  /** A line on a special piece that the player has not met before. */
  introduction: Text;
  /** From 0 at the top of the stage to 1. */
  introductionPlace: number;
  tempo: number;
  inDanger: boolean;
  onAStreak: boolean;
  status: Text;
  alarm: boolean;
  preview: Text;
  description: Text;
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
  text: Text;
  stays: "aGlance" | "aMoment" | "onThisScreen" | "untilDismissed";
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
  | { type: "phrase"; place: number; text: Text }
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
  | { type: "painted"; place: number; width: number }
  // A gamepad's `side` says whose it is, if two people are playing.
  | { type: "key"; code: string; label: string; down: boolean; side?: number }
  | { type: "press"; button: number }
  | { type: "choose"; row: string; value: number | string }
  | { type: "motion"; reduced: boolean }
  | { type: "hardware"; vibrates: boolean; silentSwitch: boolean }
  | { type: "back" }
  | { type: "hint" }
  | { type: "undo" }
  | { type: "answer"; text: string }
  | { type: "transport"; action: "play" | "speed" | "share" | "review" | "close" }
  | { type: "transport"; action: "seek"; move: number }
  | { type: "settings" }
  | { type: "shop" }
  | { type: "modes" }
  | { type: "help" }
  | { type: "awards" }
  | { type: "mission"; place: number }
  | { type: "journey" }
  | { type: "levels"; game: string; text: string }
  | { type: "level"; level: number }
  | { type: "endless" }
  | { type: "restart" }
  | { type: "pause" }
  | { type: "refresh" };

export type Send = (request: Request) => void;

/** The order of `Pointer::Action`. */
export const POINTER_ACTIONS = { down: 0, move: 1, up: 2, cancel: 3, leave: 4 } as const;

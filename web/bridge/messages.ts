// Everything that crosses the boundary as JSON. src/app and src/screens write the messages and read the
// requests; tests/boundary checks the engine's real output against these types.

import type { Goal, ScreenMessage } from "./screen-message.ts";

export type * from "./screen-message.ts";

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
  mesh: "quad" | "roundedBox" | "sphere" | "rim" | "trough";
  finish: "candy" | "shape" | "glyph" | "shadows" | "face" | "hollows" | "matte";
  capacity: number;
  size: Vector;
  bevel: number;
  corner: number;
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
  | { type: "chooseFile" }
  | { type: "picture" };

/** In CSS pixels. */
export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

export type Request =
  | { type: "route"; game: string; link: string }
  | Viewport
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

export interface Viewport {
  type: "viewport";
  width: number;
  height: number;
  board: Box;
  preview: Box;
}

export type Send = (request: Request) => void;

/** The order of `Pointer::Action`. */
export const POINTER_ACTIONS = { down: 0, move: 1, up: 2, cancel: 3, leave: 4 } as const;

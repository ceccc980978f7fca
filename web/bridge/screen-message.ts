// The message that says what a screen holds. Import it from messages.ts, with the rest.

import type { Points, Text, Theme, Tip } from "./messages.ts";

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
  game: Text;
  /** It says so if the run was practice, or had help. */
  mode: Text;
  score: Points;
  milliseconds: number | null;
  coins: number;
  /** The highlights. */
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

export interface Ladder {
  /** From the weakest up. Each pays its `coins` the first time that it is beaten. */
  rivals: { picture: string; style: Text; coins: number }[];
  /** So many have been, and the next is open. */
  beaten: number;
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

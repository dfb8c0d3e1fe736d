// Types for <pencil-mines>, which widget.js defines. Copy this file into your project.

export type Preset =
  | "easy"
  | "medium"
  | "hard"
  | "beginner"
  | "intermediate"
  | "expert"
  | "superhuman"
  | "extraterrestrial";
export type Level = Preset | "daily" | "custom";
export type Mode = "no-guess" | "safe-start" | "random";
export type Logic = "gentle" | "standard" | "tough";
export type Theme = "auto" | "light" | "dark";
export type Status =
  | "ready"
  | "dealing"
  | "playing"
  | "paused"
  | "disarming"
  | "won"
  | "lost"
  | "replaying";

export interface NewGame {
  level?: Level;
  /** With the level `daily`, such as `2027-01-03`. Without it, today's. */
  date?: string;
  width?: number;
  height?: number;
  mines?: number;
  /** Rows of `*` and `.`, in place of a level or a size. */
  layout?: readonly string[];
  mode?: Mode;
  /** Without `mode`, it asks for `no-guess`. */
  logic?: Logic;
  seed?: number;
  /** A square to open at once. */
  start?: readonly [x: number, y: number];
}

export interface State {
  status: Status;
  level: Level;
  /** The daily board's, and null for any other. */
  date: string | null;
  width: number;
  height: number;
  mines: number;
  minesLeft: number;
  opened: number;
  elapsedMs: number;
  mode: Mode;
  /** It is `standard` in every mode but `no-guess`. */
  logic: Logic;
  aided: boolean;
  /** What the player sees. It is null while the game is paused. */
  rows: string[] | null;
  /** After `hint()`, until the board changes. It is null if nothing is provable. */
  hint?: { x: number; y: number; isMine: boolean } | null;
}

export interface GameDetail {
  level: Level;
  elapsedMs: number;
  aided: boolean;
}

/** Each property reflects its attribute. Null stands for none. */
export interface PencilMinesElement extends HTMLElement {
  level: Level | null;
  get width(): string | null;
  set width(squares: number | string | null);
  get height(): string | null;
  set height(squares: number | string | null);
  get mines(): string | null;
  set mines(count: number | string | null);
  mode: Mode | null;
  logic: Logic | null;
  board: string | null;
  date: string | null;
  /** The code of a replay, to show in front of the game. */
  replay: string | null;
  /** The id of a lesson, to show in place of a game. */
  lesson: string | null;
  saveSlot: string | null;
  theme: Theme | null;
  /** A colour in hex, as are the next three. */
  paper: string | null;
  grid: string | null;
  ink: string | null;
  accent: string | null;

  newGame(order?: NewGame): Promise<State>;
  reveal(x: number, y: number): Promise<State>;
  flag(x: number, y: number): Promise<State>;
  pause(): Promise<State>;
  resume(): Promise<State>;
  hint(): Promise<State>;
  state(): Promise<State>;
}

declare global {
  interface HTMLElementTagNameMap {
    "pencil-mines": PencilMinesElement;
  }
  interface GlobalEventHandlersEventMap {
    "pencil-mines:ready": CustomEvent<null>;
    "pencil-mines:start": CustomEvent<GameDetail>;
    "pencil-mines:win": CustomEvent<GameDetail>;
    "pencil-mines:loss": CustomEvent<GameDetail>;
  }
}

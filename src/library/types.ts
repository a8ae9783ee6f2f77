// These are written out, and import nothing, so that the engine's own types stay free to change.

export type GameName = 'lines' | 'chains';

/** `down` is one row, and `drop` all the way. `cw`, `ccw` and `half` are turns. */
export type Action = 'left' | 'right' | 'down' | 'drop' | 'cw' | 'ccw' | 'half' | 'hold';

/** What `retro` and `arcade` read at each tick. `up` only keeps `down` from working, in `retro`. */
export type Button = 'left' | 'right' | 'down' | 'up' | 'cw' | 'ccw';

/** Choices of rules, spelt as in an address, such as `{ rules: 'league', lines: 20 }`. */
export type Options = Record<string, string | number>;

export interface Cell {
  /** From 0 at the left wall. */
  x: number;
  /** From 0 on the floor. */
  y: number;
  /** Its letter in board text. */
  kind: string;
}

export interface Board {
  /** From the top down, with the last on the floor. Each has a letter for a cell, or `.` for none. */
  rows: string[];
  /** The pieces to play, such as `T` or `RG`. In a game, the one in play comes first. */
  queue: string[];
  hold: string | null;
  width: number;
  /** Visible rows. */
  height: number;
}

export interface Settings {
  /** `zen` if it is left out. There nothing falls by itself. */
  mode?: string;
  /** It decides the pieces. From 0 to 4294967295, and 0 if it is left out. In `retro`, from 0x000200 to 0xffffff. */
  seed?: number;
  options?: Options;
  /** A position to start from, in `zen`. */
  board?: Partial<Board>;
}

/** One player's well at one moment. It is a copy, which later play does not change. */
export interface State {
  game: GameName;
  /** Its rows lack the piece in play. */
  board: Board;
  /** Where the piece in play is. Empty between pieces. */
  piece: Cell[];
  /** Sixtieths of a second that have been played. */
  ticks: number;
  score: number;
  level: number;
  /** In `arcade`: `9` to `1`, `S1` to `S9`, or `GM`. Otherwise null. */
  grade: string | null;
  /** Pieces that have locked. */
  pieces: number;
  /** What the clears were worth to send: rows in Lines, and nuisance in Chains. */
  attack: number;
  /** Rows cleared. 0 in Chains. */
  lines: number;
  /** Links in the longest chain. 0 in Lines. */
  chain: number;
  /** The longest combo, which is one less than its clears in a row. 0 in Chains. */
  combo: number;
  /** The rows or the nuisance that wait against the player, in a match or under pressure. */
  incoming: number;
  /** Null while the game goes on. The winner of a match has `finished`. */
  outcome: 'finished' | 'lost' | null;
}

export interface Move {
  /** They end in `drop`, and are right if no tick comes before or between them. */
  actions: Action[];
  /** Where the piece comes to rest. */
  cells: Cell[];
}

export interface Game {
  /**
   * Applies an action at once, and tells whether it changed anything. In `retro` and `arcade` it
   * taps the button of that name, which the next ticks read.
   */
  act(action: Action): boolean;
  /** In `retro` and `arcade`: holds a button until it is released. False if it was held already. */
  press(button: Button): boolean;
  release(button: Button): boolean;
  /** Moves gravity and timers on by so many sixtieths of a second, or by one. */
  tick(count?: number): void;
  state(): State;
  /**
   * What the bot would do with the piece in play, or null if there is none. `level` is from 1 to 6,
   * and 6 if it is left out.
   */
  askBot(level?: number): Move | null;
}

/** One link of a chain, or one clear of up to four rows. */
export interface Step {
  /** What vanished, where it was at the time. */
  cells: Cell[];
  points: number;
}

export interface Resolution {
  /** What is left. */
  board: Board;
  steps: Step[];
  score: number;
}

/** What solves a puzzle, in the words of a puzzle's address: `KIND-OF-N[-up]`. */
export interface Goal {
  kind: string;
  of: string;
  n: number;
  /** Whether more than `n` will do. */
  orMore: boolean;
}

/** A position, or a move that has landed and has not cleared anything yet. */
export interface Page {
  /** Its rows include the move's piece. */
  board: Board;
  /** The cells of the move. Empty on a page without one. */
  piece: Cell[];
  comment: string;
  goal: Goal | null;
  /** From 0. In a study with branches, a page follows from the last before it that is less deep. */
  depth: number;
}

export interface Link {
  game: GameName;
  /** At least one. */
  pages: Page[];
  /** The link's own rules, as `resolveBoard` takes them. */
  options: Options;
  /** Tells of a part of the link that had to be left out. */
  warning: string | null;
}

export interface Replay {
  mode: string;
  seed: number;
  /** Its length, in sixtieths of a second. */
  ticks: number;
  /** Each player's state once so many ticks have been played, or at the end. It can go backward. */
  playTo(ticks?: number): State[];
}

/** What a game gives the shell. */
import type { Rules } from "./rules";
import type { Session } from "./saving/session";

/** Why the view is being drawn: another puzzle, a move made here, or moves made elsewhere. */
export type Change = "opened" | "moved" | "synced";

export interface Game<Puzzle, State> {
  rules: Rules<Puzzle, State>;
  daily(row: number, track: string): Promise<Puzzle>;
  /** The puzzles that belong to no day, by mode. Every game has `practice`. One may have nothing to give yet. */
  modes: Record<string, () => Promise<Puzzle | undefined>>;
  /** What to call a mode, where "Practice" will not do. */
  modeNames?: Record<string, string>;
  render(session: Session<Puzzle, State>, change: Change): void;
  /** The lines between the title and the URL. They must give no word away. */
  shareLines(session: Session<Puzzle, State>): string[];
  /** For a game of a mode that is not in `modes`: the query that opens it. */
  queryOf?(state: State, mode: string): string;
  /** For a game with several daily series. */
  tracks?: {
    /** The URL parameter that names one, and the one that is meant without it. */
    parameter: string;
    usual: string;
    /** The one that the player has chosen. */
    chosen(): string;
  };
  /** The day has turned, or saves have changed elsewhere: for what a game shows outside a puzzle. */
  refresh?(): void;
  /** A puzzle is about to open, though its data may not be here yet. A day's has a track and a row. */
  opening?(track?: string, row?: number): void;
}

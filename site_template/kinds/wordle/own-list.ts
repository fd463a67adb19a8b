/** What a list does for the page that plays it. Its code is in lists/, which only such a page loads. */
import type { GameInfo } from "../../core/shapes";
import type { Shell } from "../../core/shell";
import type { Puzzle, Wordle } from "./rules";

export type WordleShell = Shell<Puzzle, Wordle>;

export interface OwnList {
  /** For a list from a link: what the shell plays in place of the site's own game. */
  link?: GameInfo;
  /** The length of a day's word, where the page's facts do not have it. */
  lengthOn?(row: number): number;
  daily(row: number, track: string): Promise<Puzzle>;
  practice(): Promise<Puzzle | undefined>;
  /** How the list writes these letters, if it has them. */
  spellingOf(letters: string): Promise<string | undefined>;
  /** The words that nothing may give away yet. */
  coming(): Promise<Set<string>>;
  /** Opens the set that the URL names. False if there is none to open. */
  openAsked(): Promise<boolean>;
  /** Opens the next word of the set on screen. False if none is. */
  playOn(): Promise<boolean>;
  showClue(): Promise<void>;
  showResult(): Promise<void>;
}

declare global {
  interface Window {
    ownList?: OwnList;
  }
}

/** The letters being typed outlast a reload. Each tab has its own, and they are no part of a save. */
import { page } from "../page";
import type { Play } from "./play";

const keyOf = ({ id }: Play): string => `wordworks:${location.pathname}:${page.game?.id}:${id}`;

export function keepDraft(play: Play, letters: string): void {
  try {
    sessionStorage.setItem(keyOf(play), `${play.moves.length} ${letters}`);
  } catch {
    // Where storage is blocked, the player has been told already.
  }
}

/** Nothing, if a move has been made since. */
export function keptDraft(play: Play): string {
  try {
    const [moves, letters = ""] = sessionStorage.getItem(keyOf(play))?.split(" ") ?? [];
    return moves === `${play.moves.length}` ? letters : "";
  } catch {
    return "";
  }
}

/** Which of two saves of one puzzle to keep. */
import type { Play } from "./play";

/** A daily beats an archive game, and then a win beats a loss. */
const merit = ({ mode, result }: Play): number => (mode === "daily" ? 2 : 0) + (result?.won ? 1 : 0);

/** Whether `later` is `earlier` itself, or was played on from it. */
export function continues(later: Play, earlier: Play): boolean {
  const isSamePuzzle = JSON.stringify(later.puzzle) === JSON.stringify(earlier.puzzle);
  return earlier.moves.every((move, at) => isSamePuzzle && later.moves[at] === move);
}

/** A game gives way only to its own continuation, or to a better result. A loss never ends a live game. */
export function replaces(incoming: Play, here: Play): boolean {
  if (!here.result && incoming.moves.length > here.moves.length && continues(incoming, here)) return true;
  const isResult = here.result ? incoming.result : incoming.result?.won;
  return Boolean(isResult) && merit(incoming) > merit(here);
}

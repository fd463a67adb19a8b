/** Which of two saves of one puzzle to keep. Of wins, the same one is kept in whatever order they meet. */
import type { Play } from "./play";

/** Whether `later` is `earlier` itself, or was played on from it. */
export function continues(later: Play, earlier: Play): boolean {
  const isSamePuzzle = JSON.stringify(later.puzzle) === JSON.stringify(earlier.puzzle);
  return earlier.moves.every((move, at) => isSamePuzzle && later.moves[at] === move);
}

const isDaily = (play: Play): boolean => play.mode === "daily";

/** Returns `here` itself if nothing is to change. */
export function merged(here: Play, incoming: Play, highScoresWin: boolean): Play {
  if (here.result?.won && incoming.result?.won) return betterWin(here, incoming, highScoresWin);
  if (here.result?.won || incoming.result?.won) return here.result?.won ? here : incoming;
  if (here.result) return incoming.result && isDaily(incoming) && !isDaily(here) ? incoming : here;
  // A game that can still be won gives way only to its own continuation.
  return incoming.moves.length > here.moves.length && continues(incoming, here) ? incoming : here;
}

/** The better score, or else the earlier game. If either was won on its day, that day stays in the streak. */
function betterWin(here: Play, incoming: Play, highScoresWin: boolean): Play {
  const cost = ({ result }: Play): number => Number(result?.score) * (highScoresWin ? -1 : 1);
  const course = ({ puzzle, moves }: Play): string => JSON.stringify([puzzle, moves]);
  const isBetter =
    (cost(incoming) - cost(here) || incoming.at - here.at || -(course(incoming) < course(here))) < 0;
  const [better, other] = isBetter ? [incoming, here] : [here, incoming];
  return isDaily(other) && !isDaily(better) ? { ...better, mode: other.mode } : better;
}

/** Going through a set word by word. All of it follows from the saved games, so it survives an edit of the list. */
import { is } from "valibot";
import type { Play } from "../../../core/saving/play";
import { rules } from "../rules";
import type { Entry } from "../shapes";
import { sameText } from "./list";

/** The whole of a set, or its words so far. Each is also the URL parameter that names the set. */
export const REVISIONS = ["set", "revise"] as const;
export type RevisionMode = (typeof REVISIONS)[number];

export const isRevision = (mode?: string): mode is RevisionMode => REVISIONS.includes(mode as RevisionMode);

export interface Progress {
  /** Each time through the set is a round, from 1. */
  round: number;
  plays: Play[];
  solved: number;
  total: number;
  /** The first word not yet played, or else the one that was missed longest ago. */
  next?: Entry;
}

const roundOf = (play: Play): number => Number.parseInt(play.id, 10);

/** The round comes first, and no id looks like a date. */
export const revisionId = (round: number, random: string): string => `${round}_${random}`;

/** `log` is oldest first. */
export function progressIn(
  words: readonly Entry[],
  log: readonly Play[],
  mode: RevisionMode,
  set: string,
): Progress {
  const puzzleOf = ({ puzzle }: Play) => (is(rules.puzzle, puzzle) ? puzzle : undefined);
  const ofTheSet = log.filter(
    (play) => play.mode === mode && puzzleOf(play) && sameText(puzzleOf(play)?.set, set),
  );
  const round = Math.max(1, ...ofTheSet.map(roundOf));
  const plays = ofTheSet.filter((play) => roundOf(play) === round);
  const attempts = (entry: Entry) =>
    plays.filter((play) => play.result && sameText(puzzleOf(play)?.spelling, entry.word));
  const left = words.filter((entry) => !attempts(entry).some((play) => play.result?.won));
  const lastMissed = (entry: Entry): number => plays.indexOf(attempts(entry).at(-1) as Play);
  const [next] = left.map((entry) => [entry, lastMissed(entry)] as const).sort((a, b) => a[1] - b[1]);
  return { round, plays, solved: words.length - left.length, total: words.length, next: next?.[0] };
}

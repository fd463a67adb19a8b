/** What a list adds to a game: its puzzles, the clue, and revision. */
import { is } from "valibot";
import { addressOf } from "../../../core/address";
import { localDay, puzzlesBefore, rowOf } from "../../../core/calendar";
import { pick } from "../../../core/random";
import { datedId, randomId, trackOf } from "../../../core/saving/play";
import { say } from "../../../core/texts";
import { closeDialogs } from "../../../core/ui/dialogs";
import { focusBoard, one, setText } from "../../../core/ui/dom";
import { withDifficulty } from "../choices";
import type { WordleShell } from "../own-list";
import { leastPlayed, listLimit, type Puzzle, rules } from "../rules";
import type { Entry } from "../shapes";
import { text } from "../texts";
import { offered } from "../words";
import type { WordList } from "./list";
import { isRevision, type Progress, progressIn, type RevisionMode, revisionId } from "./revision";

export function puzzleOf(list: WordList, { word }: Entry, set?: string): Puzzle {
  const answer = list.letters(word);
  const limit = (!window.ownList?.link && offered.limits[answer.length]) || listLimit(answer.length);
  return withDifficulty({ answer, limit, spelling: word, set });
}

/** How many of the schedule's rows may be shown. Today's counts once it has been finished. */
export function rowsPlayed({ info: { calendar }, log }: WordleShell): number | undefined {
  const today = localDay();
  const isDone = Object.keys(calendar.withdrawn).every((track) => log.get(datedId(today, track))?.result);
  return calendar.length ? puzzlesBefore(calendar, today) + Number(isDone) : undefined;
}

export function practicePuzzle(shell: WordleShell, list: WordList): Puzzle | undefined {
  const words = list.words(rowsPlayed(shell)).map(({ word }) => word);
  const played = shell.log.all().flatMap(({ puzzle }) => (is(rules.puzzle, puzzle) && puzzle.spelling) || []);
  return words.length ? puzzleOf(list, { word: pick(leastPlayed(words, played)) }) : undefined;
}

export function progressOf(shell: WordleShell, list: WordList, mode: RevisionMode, set: string): Progress {
  return progressIn(
    list.words(mode === "set" ? undefined : rowsPlayed(shell), set),
    shell.log.all(),
    mode,
    set,
  );
}

/** Opens the set's unfinished game, its next word, or the last game of a set that is complete. */
export function revise(
  shell: WordleShell,
  list: WordList,
  mode: RevisionMode,
  set: string,
  afresh = false,
): void {
  const { round, plays, next, total } = progressOf(shell, list, mode, set);
  const isStillListed = ({ puzzle }: { puzzle: unknown }) => is(rules.puzzle, puzzle) && list.find(puzzle);
  const saved =
    plays.find((play) => !play.result && isStillListed(play)) ?? (next || afresh ? undefined : plays.at(-1));
  if (saved) return void shell.chooseSaved(saved);
  const entry = next ?? (total ? list.words(undefined, set)[0] : undefined);
  closeDialogs();
  history.replaceState(null, "", addressOf(`${mode}=${encodeURIComponent(set)}`));
  shell.openNew(
    mode,
    Promise.resolve(entry && puzzleOf(list, entry, set)),
    revisionId(next ? round : round + 1, randomId()),
  );
  focusBoard();
}

/** The list's entry for the game on screen. A day's own comes first, since a word may be listed twice. */
export function entryOnScreen({ session, day, info }: WordleShell, list: WordList): Entry | undefined {
  if (!session) return undefined;
  const own = day ? list.on(rowOf(info.calendar, day), trackOf(session.play.id)) : undefined;
  return own && list.letters(own.word) === session.state.answer ? own : list.find(session.state);
}

export function showClue(shell: WordleShell, list: WordList): void {
  const [entry, { session }] = [entryOnScreen(shell, list), shell];
  if (!session) return;
  const { mode } = session.play;
  const progress = isRevision(mode) ? progressOf(shell, list, mode, session.state.set ?? "") : undefined;
  const bar = one<HTMLProgressElement>("#progress");
  const counts =
    progress && progress.total > 1
      ? say(text.progress, { solved: progress.solved, count: progress.total })
      : "";
  setText("#clue", entry?.clue ?? "");
  setText("#set-name", [entry?.set, counts].filter(Boolean).join(" · "));
  Object.assign(bar, { hidden: !counts, max: progress?.total || 1, value: progress?.solved ?? 0 });
}

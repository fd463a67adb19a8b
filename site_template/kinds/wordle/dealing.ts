/** Chooses each game's puzzle: from the page's list if it has one, and else from the dictionary's answers. */
import { is } from "valibot";
import { localDay, puzzlesBefore } from "../../core/calendar";
import { digitAt } from "../../core/dictionary";
import { pick } from "../../core/random";
import { choices, chosenAnswerTheme, withDifficulty } from "./choices";
import type { WordleShell } from "./own-list";
import { LIMITS, leastPlayed, type Puzzle, rules } from "./rules";
import { answers, offered, vocabulary } from "./words";

const { dayLengths } = offered;

export function lengthOf(track?: string, row?: number): number {
  if (row === undefined || track) return Number(track || choices.length.get());
  return window.ownList?.lengthOn?.(row) ?? digitAt(dayLengths ?? "", row);
}

export async function dailyPuzzle(row: number, track: string): Promise<Puzzle> {
  if (window.ownList) return window.ownList.daily(row, track);
  const answer = (await vocabulary(lengthOf(track, row))).daily(row);
  return withDifficulty({ answer, limit: offered.limits[answer.length] as number });
}

export async function randomPuzzle(shell: WordleShell): Promise<Puzzle | undefined> {
  const [limit, theme] = [choices.limit.get(), chosenAnswerTheme()];
  // A list's word has as many guesses in practice as it had on its day, unless the player wants more.
  const own = await window.ownList?.practice();
  if (window.ownList) return own && (limit === LIMITS[0] ? own : { ...own, limit });
  const pool = await answers(practiceLength(shell), theme);
  const played = shell.log.all().flatMap(({ puzzle }) => (is(rules.puzzle, puzzle) ? puzzle.answer : []));
  return pool.length ? withDifficulty({ answer: pick(leastPlayed(pool, played)), limit, theme }) : undefined;
}

/** With one word a day, it is the length of a day that has passed. */
function practiceLength(shell: WordleShell): number {
  if (!dayLengths) return choices.length.get();
  const past = dayLengths.slice(0, puzzlesBefore(shell.info.calendar, localDay()));
  return past ? digitAt(pick([...past]), 0) : offered.length;
}

/** The browser's side of the comparisons in test_twin.py. Each function takes and returns plain JSON. */
import {
  type Calendar,
  hasPuzzle,
  nextPuzzleDay,
  puzzleNumber,
  rowOf,
} from "../../../../site_template/core/calendar";
import { judge, knownLetters } from "../../../../site_template/core/clues";
import { duplicateNote } from "../../../../site_template/core/repeats";
import { Refusal } from "../../../../site_template/core/rules";
import { exportBackup } from "../../../../site_template/core/saving/backup";
import { Log } from "../../../../site_template/core/saving/log";
import type { Finished } from "../../../../site_template/core/saving/play";
import { Session } from "../../../../site_template/core/saving/session";
import { dayStreaks, totals, winStreaks } from "../../../../site_template/core/statistics";
import { type Difficulty, rules } from "../../../../site_template/kinds/wordle/rules";
import { fakeStorage, storeOn } from "../../../core/storage";

export function colours(guess: string, answer: string): unknown {
  return [judge(guess, answer), duplicateNote(guess, answer)];
}

export function refusal(answer: string, difficulty: Difficulty, guesses: string[], guess: string): unknown {
  const after = rules.step({ answer, difficulty, guesses, limit: 40, gaveUp: false }, guess);
  return [after instanceof Refusal ? { ...after } : null, Object.fromEntries(knownLetters(guesses, answer))];
}

export function scheduled(calendar: Calendar, day: string): unknown {
  const row = hasPuzzle(calendar, day) ? rowOf(calendar, day) : null;
  return [row, puzzleNumber(calendar, day), nextPuzzleDay(calendar, day) ?? "None"];
}

export function figures(games: Finished[], today: string, withdrawn: string[]): unknown {
  const days = dayStreaks(games, today, (day) => withdrawn.includes(day));
  return [totals(games), winStreaks(games), days].flatMap(Object.values);
}

export function backup(id: string, answer: string, moves: string[]): unknown {
  const store = storeOn(fakeStorage());
  const game = Session.begin(rules, new Log(store, "wordle"), id, "practice", { answer, limit: 6 });
  for (const move of moves) game.move(move);
  return exportBackup(store);
}

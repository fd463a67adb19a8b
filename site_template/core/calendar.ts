/** Days and puzzle numbers. Days are counted on the calendar, so clock changes cannot shift them. The build's twin is schedule/days.py. */

import type { Calendar } from "./shapes";

/** A local date, as YYYY-MM-DD. */
export type Day = string;

const DAY_MS = 86_400_000;

const isoDay = (ms: number): Day => new Date(ms).toISOString().slice(0, 10);

export function localDay(moment: Date = new Date()): Day {
  return isoDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function isDay(text: string): boolean {
  // Some browsers read 30 February as a day in March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).getUTCDate() === Number(text.slice(8));
}

export function addDays(day: Day, count: number): Day {
  return isoDay(Date.parse(day) + count * DAY_MS);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** The pattern, from the first day to this one. */
function marks({ first, pattern = "1" }: Calendar, day: Day): string {
  const span = Math.max(0, daysBetween(first, day) + 1);
  return pattern.padEnd(span, pattern.slice(-7)).slice(0, span);
}

/** How many puzzles came before this day, had the schedule never stopped. */
export function puzzlesBefore(calendar: Calendar, day: Day): number {
  return marks(calendar, day).slice(0, -1).replaceAll("0", "").length;
}

export function hasPuzzle(calendar: Calendar, day: Day): boolean {
  return (
    marks(calendar, day).endsWith("1") && !(calendar.stops && puzzlesBefore(calendar, day) >= calendar.length)
  );
}

/** The day has a puzzle, but this release of the site does not hold it yet. */
export const isPending = ({ until }: Calendar, day: Day): boolean => until !== undefined && day > until;

/** Past its last row a schedule wraps round, so a site that nobody rebuilds keeps working. */
export function rowOf(calendar: Calendar, day: Day): number {
  return puzzlesBefore(calendar, day) % calendar.length;
}

export function puzzleNumber(calendar: Calendar, day: Day): number {
  return 1 + puzzlesBefore(calendar, day);
}

export function nextPuzzleDay(calendar: Calendar, day: Day): Day | undefined {
  const past = marks(calendar, day).length;
  const offset = marks(calendar, addDays(calendar.first, past + (calendar.pattern?.length ?? 1))).indexOf(
    "1",
    past,
  );
  const next = addDays(calendar.first, offset);
  return offset >= 0 && hasPuzzle(calendar, next) ? next : undefined;
}

/** The latest day before this one that had a puzzle. */
export function lastPuzzleDay(calendar: Calendar, day: Day): Day | undefined {
  const offsets = [...marks(calendar, day).slice(0, -1).matchAll(/1/g)];
  const last = offsets.slice(0, calendar.stops ? calendar.length : undefined).at(-1);
  return last && addDays(calendar.first, last.index);
}

export function isWithdrawn(calendar: Calendar, day: Day, track = ""): boolean {
  return calendar.withdrawn[track]?.includes(rowOf(calendar, day)) ?? false;
}

export function secondsToMidnight(moment: Date): number {
  const midnight = new Date(moment.getFullYear(), moment.getMonth(), moment.getDate() + 1);
  return Math.ceil((midnight.getTime() - moment.getTime()) / 1000);
}

export type DateProblem = "badDate" | "futureDate" | "earlyDate";

/** What is wrong with a date asked for in an address, if anything. */
export function dateProblem(calendar: Calendar, asked: string, today: Day): DateProblem | undefined {
  if (!isDay(asked)) return "badDate";
  if (asked > today) return "futureDate";
  return !hasPuzzle(calendar, asked) && asked !== today ? "earlyDate" : undefined;
}

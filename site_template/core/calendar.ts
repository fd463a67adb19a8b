/** Days and puzzle numbers. Days are counted on the calendar, so clock changes cannot shift them. */

/** A local date, as YYYY-MM-DD. */
export type Day = string;

export interface Calendar {
  first: Day;
  length: number;
  /** For each daily series, the rows whose puzzle was withdrawn. Most games have one series, "". */
  withdrawn: Record<string, number[]>;
}

const DAY_MS = 86_400_000;

const isoDay = (ms: number): Day => new Date(ms).toISOString().slice(0, 10);

export function localDay(moment: Date = new Date()): Day {
  return isoDay(Date.UTC(moment.getFullYear(), moment.getMonth(), moment.getDate()));
}

export function isDay(text: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && addDays(text, 0) === text;
}

export function addDays(day: Day, count: number): Day {
  return isoDay(Date.parse(day) + count * DAY_MS);
}

export function daysBetween(from: Day, to: Day): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS;
}

/** Outside its rows a schedule wraps round, so a site that nobody rebuilds keeps working. */
export function rowOf(calendar: Calendar, day: Day): number {
  const { first, length } = calendar;
  return ((daysBetween(first, day) % length) + length) % length;
}

export function puzzleNumber(calendar: Calendar, day: Day): number {
  return 1 + (day < calendar.first ? rowOf(calendar, day) : daysBetween(calendar.first, day));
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
  return asked < calendar.first && asked !== today ? "earlyDate" : undefined;
}

/** A list in a link's fragment, which no host ever sees. Anyone can write one, so all of it is checked. */
import * as v from "valibot";
import { addDays, type Day, daysBetween, isDay } from "../../../core/calendar";
import { decode, encode } from "../../../core/code";
import type { Calendar } from "../../../core/shapes";
import type { Entry, ListFile } from "../shapes";

const VERSION = "1";
export const MOST_ROWS = 500;
export const LONGEST_TEXT = 300;
export const LONGEST_TITLE = 60;
const LONGEST_CODE = 60_000;
const MOST_BYTES = 400_000;
/** A dated word may be this many days from the first. */
export const FARTHEST_DAY = 3650;

/** In the order in which a link has them. */
export const COLUMNS = ["word", "clue", "definition", "message", "set", "day"] as const;
export type ListRow = Partial<Record<(typeof COLUMNS)[number], string>> & { word: string };

export interface LinkedList {
  /** It stays the same through every edit, and players' saves are kept under it. */
  id: string;
  title: string;
  language: string;
  rows: ListRow[];
  /** For one word a day: the first day, and a 1 for each weekday from Monday that has a word. */
  days?: { first: Day; weekdays: string };
}

export type LinkProblem = "badList" | "newerList" | "largeList";

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const Packed = v.tuple([
  v.pipe(v.string(), v.regex(/^[a-z0-9]{4,16}$/)),
  text(LONGEST_TITLE),
  text(30),
  v.pipe(v.array(v.pipe(v.array(text(LONGEST_TEXT)), v.minLength(1))), v.minLength(1)),
  v.optional(v.tuple([v.pipe(v.string(), v.check(isDay)), v.pipe(v.string(), v.regex(/^(?=.*1)[01]{7}$/))])),
]);

/** Undefined if it would be too large to open. */
export async function encodeList({
  id,
  title,
  language,
  rows,
  days,
}: LinkedList): Promise<string | undefined> {
  const cells = rows.map((row) =>
    COLUMNS.map((name) => row[name] ?? "")
      .join("\t")
      .trimEnd()
      .split("\t"),
  );
  const code =
    VERSION + (await encode([id, title, language, cells, ...(days ? [[days.first, days.weekdays]] : [])]));
  return (await decodeList(code)) === "largeList" ? undefined : code;
}

export async function decodeList(code: string): Promise<LinkedList | LinkProblem> {
  if (/^[2-9]/.test(code)) return "newerList";
  if (code.length > LONGEST_CODE) return "largeList";
  try {
    if (code[0] !== VERSION) return "badList";
    const [id, title, language, cells, days] = v.parse(Packed, await decode(code.slice(1), MOST_BYTES));
    if (cells.length > MOST_ROWS) return "largeList";
    const named = (row: string[]) => COLUMNS.flatMap((name, at) => (row[at] ? [[name, row[at]]] : []));
    const rows: ListRow[] = cells.map((row) => ({ word: "", ...Object.fromEntries(named(row)) }));
    if (days && !rows.every(({ day }) => !day || isInReach(days[0], day))) return "badList";
    return { id, title, language, rows, ...(days && { days: { first: days[0], weekdays: days[1] } }) };
  } catch (error) {
    return error instanceof RangeError ? "largeList" : "badList";
  }
}

export const isInReach = (first: Day, day: string): boolean =>
  isDay(day) && day >= first && daysBetween(first, day) <= FARTHEST_DAY;

/** Each row's day: its own, or else the next weekday that is free. */
export function daysOf(
  rows: readonly ListRow[],
  { first, weekdays }: NonNullable<LinkedList["days"]>,
): Day[] {
  const taken = new Set(rows.map(({ day }) => day));
  let free = addDays(first, -1);
  return rows.map(({ day }) => {
    while (!day) {
      free = addDays(free, 1);
      if (weekdays[(new Date(free).getUTCDay() + 6) % 7] === "1" && !taken.has(free)) return free;
    }
    return day;
  });
}

/** The same list and calendar that a build would give the page. One that is played straight through has no days. */
export function asBuilt({ rows, days }: LinkedList): { file: ListFile; calendar: Calendar } {
  const entries: Entry[] = rows;
  const placeOn = new Map(days ? daysOf(rows, days).map((day, place) => [day, place]) : []);
  const dated = [...placeOn.keys()].sort();
  const [first = "2000-01-01", last = first] = [dated[0], dated.at(-1)];
  const marks = Array.from({ length: daysBetween(first, last) + 1 }, (_, n) =>
    Number(placeOn.has(addDays(first, n))),
  );
  return {
    file: { entries, days: { "": dated.map((day) => placeOn.get(day) as number) } },
    calendar: {
      first,
      length: dated.length,
      pattern: `${marks.join("")}0000000`,
      stops: true,
      withdrawn: { "": [] },
    },
  };
}

import { boolean } from "valibot";
import { addDays, type Day, hasPuzzle, isPending, isWithdrawn } from "./calendar";
import type { Log } from "./saving/log";
import { datedId, type Play } from "./saving/play";
import { Setting } from "./saving/settings";
import type { Calendar } from "./shapes";
import { dayStreaks, type Streaks } from "./statistics";

export type Status = "new" | "playing" | "won" | "lost" | "withdrawn" | "pending";

const MOST_DAYS_MISSED = 60;

const tracksOf = (calendar: Calendar): string[] => Object.keys(calendar.withdrawn);

/** How a day's puzzle stands. Over several tracks, the furthest one speaks for the day. */
export function dayStatus(log: Log, calendar: Calendar, day: Day, tracks = tracksOf(calendar)): Status {
  const plays = tracks.flatMap((track) => log.get(datedId(day, track)) ?? []);
  if (plays.some((play) => play.result?.won)) return "won";
  if (plays.some((play) => !play.result)) return "playing";
  if (plays.length > 0) return "lost";
  if (isPending(calendar, day)) return "pending";
  return tracks.every((track) => isWithdrawn(calendar, day, track)) ? "withdrawn" : "new";
}

/** A daily that was begun yesterday and is not finished. It still counts today. */
export function lateDaily(log: Log, calendar: Calendar, today: Day): Play | undefined {
  const plays = tracksOf(calendar).map((track) => log.get(datedId(addDays(today, -1), track)));
  return plays.find((play) => play?.mode === "daily" && !play.result);
}

const missed = (log: Log, day: Day): Setting<boolean> =>
  new Setting(log.store, `${log.game}:missed-${day}`, boolean(), false);

/** Once these days' puzzles have arrived, only this device knows that they were late. */
export function noteMissedDays(log: Log, calendar: Calendar, today: Day): void {
  const longestAgo = addDays(today, -MOST_DAYS_MISSED);
  for (let day = today; isPending(calendar, day) && day > longestAgo; day = addDays(day, -1))
    missed(log, day).set(true);
}

/** No streak is broken by a day off, a daily that can still be won, or a puzzle that was late or withdrawn. */
export function streaksOn(log: Log, calendar: Calendar, today: Day, games = log.finished()): Streaks {
  const late = lateDaily(log, calendar, today)?.id;
  const isExcused = (day: Day): boolean =>
    late?.startsWith(day) ||
    !hasPuzzle(calendar, day) ||
    missed(log, day).get() ||
    tracksOf(calendar).some((track) => isWithdrawn(calendar, day, track));
  return dayStreaks(games, today, isExcused);
}

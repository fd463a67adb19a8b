import { type Calendar, type Day, isWithdrawn } from "./calendar";
import type { Log } from "./saving/log";
import { datedId, type Finished } from "./saving/play";
import { dayStreaks, type Streaks } from "./statistics";

export type Status = "new" | "playing" | "won" | "lost" | "withdrawn";

/** How a day's puzzle stands. Over several tracks, the furthest one speaks for the day. */
export function dayStatus(
  log: Log,
  calendar: Calendar,
  day: Day,
  tracks = Object.keys(calendar.withdrawn),
): Status {
  const plays = tracks.flatMap((track) => log.get(datedId(day, track)) ?? []);
  if (plays.some((play) => play.result?.won)) return "won";
  if (plays.some((play) => !play.result)) return "playing";
  if (plays.length > 0) return "lost";
  return tracks.every((track) => isWithdrawn(calendar, day, track)) ? "withdrawn" : "new";
}

/** A player may follow any one track, so a day on which any was withdrawn breaks no streak. */
export function streaksOn(calendar: Calendar, games: readonly Finished[], today: Day): Streaks {
  const tracks = Object.keys(calendar.withdrawn);
  return dayStreaks(games, today, (day) => tracks.some((track) => isWithdrawn(calendar, day, track)));
}

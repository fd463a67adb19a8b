import { type Calendar, type Day, isWithdrawn } from "./calendar";
import type { Log } from "./saving/log";
import { datedId } from "./saving/play";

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

/** A saved game: the puzzle itself and the moves. Once finished, it also has its result. */
import * as v from "valibot";
import { addDays, type Day, isDay } from "../calendar";
import type { Result } from "../rules";

const LAST_SECOND = 8.64e12;

export const Id = v.pipe(v.string(), v.regex(/^[\w/-]{1,60}$/));

export const SavedPlay = v.object({
  /** daily, archive, practice, or one of a game's own modes. */
  mode: v.pipe(v.string(), v.regex(/^[a-z]{1,20}$/)),
  puzzle: v.unknown(),
  moves: v.array(v.string()),
  /** When the last move was made, in seconds since 1970. */
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(LAST_SECOND)),
  result: v.optional(v.object({ won: v.boolean(), score: v.pipe(v.number(), v.finite()) })),
});

export type Play = v.InferOutput<typeof SavedPlay> & { id: string };
export type Finished = Play & { result: Result };

export const isFinished = (play: Play): play is Finished => play.result !== undefined;

/** A day's puzzle has the same id on every device, so that it can never be counted twice. */
export function datedId(day: Day, track = ""): string {
  return track ? `${day}/${track}` : day;
}

export function dayOf(id: string): Day | undefined {
  const day = id.slice(0, 10);
  return isDay(day) ? day : undefined;
}

export function trackOf(id: string): string {
  return id.split("/")[1] ?? "";
}

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
}

/** A daily game that runs past midnight still counts, but not one that is picked up days later. */
export function modeOn(play: Play, today: Day): string {
  const day = dayOf(play.id);
  return play.mode === "daily" && day && addDays(day, 1) < today ? "archive" : play.mode;
}

/** What the open puzzle is called. */
import { localDay, puzzleNumber } from "./calendar";
import type { Shell } from "./shell";
import { say, text } from "./texts";
import { formatDay } from "./ui/dates";

export function modeName<P, S>({ game }: Shell<P, S>, mode = ""): string {
  return new Map(Object.entries(game.modeNames ?? {})).get(mode) ?? text.practice;
}

/** "No. 359", or "Practice". */
export function puzzleName<P, S>(shell: Shell<P, S>): string {
  if (!shell.day) return modeName(shell, shell.session?.play.mode);
  return say(text.number, { number: `${puzzleNumber(shell.info.calendar, shell.day)}` });
}

/** The name, with the date if that is not today. */
export function puzzleLabel<P, S>(shell: Shell<P, S>): string {
  const [{ day }, name] = [shell, puzzleName(shell)];
  return day && day !== localDay() ? `${name} · ${formatDay(day, { day: "numeric", month: "short" })}` : name;
}

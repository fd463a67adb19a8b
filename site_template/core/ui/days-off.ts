/** What a game says when a day has no puzzle. */
import { addDays, type Day, isPending, lastPuzzleDay, localDay } from "../calendar";
import type { Calendar } from "../shapes";
import { text } from "../texts";
import { nextPuzzleText } from "./dates";
import { all, one, setAttribute, setText } from "./dom";

/** It takes the place of the board. Pass no calendar to bring the board back. */
export function showNoPuzzle(calendar?: Calendar, title?: string): void {
  setAttribute(document.documentElement, "data-closed", calendar && "");
  if (!calendar) return;
  const isLate = isPending(calendar, localDay());
  const next = isLate ? text.streakIsSafe : nextPuzzleText(calendar, localDay(), true);
  const latest = lastPuzzleDay(calendar, isLate ? addDays(calendar.until as Day, 1) : localDay());
  setText("#closed h2", title ?? (latest ? text.noPuzzle : next));
  setText("#closed p", latest ? next : "");
  one("#closed .primary").dataset.plays = latest;
  for (const button of all("#closed .primary, #closed [data-opens]")) button.hidden = !latest;
}

export const showsNoPuzzle = (): boolean => "closed" in document.documentElement.dataset;

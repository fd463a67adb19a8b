import { addDays, type Day, nextPuzzleDay } from "../calendar";
import { language } from "../page";
import type { Calendar } from "../shapes";
import { say, text } from "../texts";

export function formatDay(day: Day, options: Intl.DateTimeFormatOptions, locale = language): string {
  return new Date(day).toLocaleDateString(locale, { ...options, timeZone: "UTC" });
}

/** When the next puzzle comes, as a sentence. Nothing if it comes tomorrow, which the countdown says. */
export function nextPuzzleText(calendar: Calendar, today: Day, evenIfTomorrow = false): string {
  const next = nextPuzzleDay(calendar, today);
  if (!next) return text.ended;
  if (next === addDays(today, 1) && !evenIfTomorrow) return "";
  const isFirst = today < calendar.first;
  const options = { day: "numeric", month: "long", weekday: isFirst ? undefined : "long" } as const;
  // The English texts are British.
  const date = formatDay(next, options, language === "en" ? "en-GB" : language);
  return say(isFirst ? text.startsOn : text.nextOn, { date });
}

/** The turn of the day. A board that someone is looking at stays, and the new puzzle is offered. */
import { type Day, hasPuzzle, localDay } from "./calendar";
import { datedId, dayOf, trackOf } from "./saving/play";
import type { Shell } from "./shell";
import { dayStatus, noteMissedDays } from "./status";
import { text } from "./texts";
import { showsNoPuzzle } from "./ui/days-off";
import { openedDialog } from "./ui/dialogs";
import { banner } from "./ui/messages";

/** A player who was last here longer ago than this has moved on from that board. */
const STILL_PLAYING_SECONDS = 30 * 60;
const loadedOn = localDay();

/** Today, unless the player is in the middle of a puzzle that ran past midnight. */
export function latestDay<P, S>(shell: Shell<P, S>, track = shell.track): Day {
  const [late, today] = [shell.lateDaily, localDay()];
  const hasMovedOn = history.state === datedId(today, track) || shell.log.get(datedId(today, track));
  const isPlaying = late && trackOf(late.id) === track && Date.now() / 1000 - late.at < STILL_PLAYING_SECONDS;
  return (isPlaying && (history.state === late.id || !hasMovedOn) && dayOf(late.id)) || today;
}

export function openLatest<P, S>(shell: Shell<P, S>, track = shell.track): void {
  const day = latestDay(shell, track);
  shell.openDay(day, track);
  if (day !== localDay()) offerToday(shell, track);
}

export function greetNewDay<P, S>(shell: Shell<P, S>, secondsAway: number): void {
  const daily = shell.session?.play.mode === "daily" ? shell.session : undefined;
  const track = daily ? trackOf(daily.play.id) : shell.track;
  const isForgotten = daily?.isSaved === false && secondsAway > STILL_PLAYING_SECONDS;
  if ((showsNoPuzzle() || isForgotten) && !openedDialog()) shell.choose("today", track);
  else if (daily || showsNoPuzzle()) {
    // Once it is saved, it counts for the streak until tomorrow, even after a reload.
    daily?.keep();
    offerToday(shell, track);
  }
}

export function offerToday<P, S>(shell: Shell<P, S>, track: string): void {
  const [{ calendar }, today] = [shell.info, localDay()];
  if (!hasPuzzle(calendar, today) || dayStatus(shell.log, calendar, today, [track]) === "withdrawn") return;
  if (shell.log.get(datedId(today, track))?.result) return;
  banner("puzzle", text.newDay, { label: text.newDayAction, run: () => shell.choose("today", track) });
}

export function offerLateDaily<P, S>(shell: Shell<P, S>): void {
  const id = shell.lateDaily?.id;
  if (!id || id === shell.session?.play.id) return;
  banner("late", text.late, { label: text.lateAction, run: () => shell.choose(id, trackOf(id)) });
}

/** The site does not hold the day's puzzle. A page that has been open since an earlier day may only be out of date. */
export function awaitPuzzle<P, S>(shell: Shell<P, S>): void {
  if (navigator.onLine && loadedOn !== localDay()) return void location.reload();
  noteMissedDays(shell.log, shell.info.calendar, localDay());
  shell.showClosed(text.pending);
}

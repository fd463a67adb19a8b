/** A game's URL: which puzzle it names, and how a puzzle is named in one. */
import { dateProblem, localDay } from "./calendar";
import { embedding, isEmbedded } from "./embedded";
import type { Game } from "./game";
import { offerToday, openLatest } from "./midnight";
import { dayOf } from "./saving/play";
import type { Session } from "./saving/session";
import type { Shell } from "./shell";
import { text } from "./texts";
import { showsNoPuzzle } from "./ui/days-off";
import { banner } from "./ui/messages";

/** Opens the day or mode that the URL names. False if it names neither, outside an article. */
export function openAddress<P, S>(shell: Shell<P, S>): boolean {
  const [{ game, info }, asked] = [shell, new URLSearchParams(location.search)];
  const [date, mode, today] = [asked.get("date"), asked.get("mode") ?? "", localDay()];
  const named = asked.get(game.tracks?.parameter ?? "") ?? "";
  const trackOr = (otherwise = ""): string =>
    Object.hasOwn(info.calendar.withdrawn, named) ? named : otherwise;
  // After a reload, this is the id of the tab's own game, whatever other tabs have begun.
  const own = String(history.state);
  if (date !== null) {
    const [problem, track] = [dateProblem(info.calendar, date, today), trackOr(game.tracks?.usual)];
    shell.openDay(problem ? today : date, track);
    if (problem && !showsNoPuzzle()) banner("puzzle", text[problem]);
    else if (dayOf(own) === date && date !== today) offerToday(shell, track);
  } else if (mode === "daily") openLatest(shell, trackOr(shell.track));
  else if (Object.hasOwn(game.modes, mode)) shell.openMode(mode, own);
  else if (isEmbedded) openLatest(shell, trackOr(game.tracks?.usual));
  else return false;
  return true;
}

/** This page with another query. Its fragment stays, since a list may travel there. */
export const plainAddressOf = (query: string): string => `./${query && `?${query}`}${location.hash}`;

/** The same, in a frame if this page is in one. */
export const addressOf = (query: string): string =>
  plainAddressOf(isEmbedded ? `${query && `${query}&`}embed=${embedding}` : query);

export function withTrack<P, S>({ tracks }: Game<P, S>, query: string, track: string): string {
  return tracks ? `${query}&${tracks.parameter}=${track}` : query;
}

/** The query that opens a game of a mode that the URL cannot name, such as a challenge. */
export function ownQuery<P, S>(game: Game<P, S>, { play, state }: Session<P, S>): string | undefined {
  return Object.hasOwn(game.modes, play.mode) ? undefined : game.queryOf?.(state, play.mode);
}

/** The end of a result: when the next puzzle comes, and the site's other dailies that are still to be played. */
import { hasPuzzle, localDay } from "../calendar";
import { language, siteUrl } from "../page";
import { Log } from "../saving/log";
import type { SiteGame } from "../shapes";
import type { AnyShell } from "../shell";
import { siteGames } from "../site-games";
import { dayStatus } from "../status";
import { text } from "../texts";
import { nextPuzzleText } from "./dates";
import { all, element, one, setText } from "./dom";

export function showWhatComesNext(shell: AnyShell): void {
  // The date takes the place of the countdown, unless there is a puzzle tomorrow.
  const next = nextPuzzleText(shell.info.calendar, localDay());
  setText("[data-next-puzzle]", next);
  for (const countdown of all("[data-next-puzzle] + *")) countdown.hidden = Boolean(next);

  const others = shell.day && shell.session?.over ? siteGames.filter(({ id }) => id !== shell.info.id) : [];
  others.sort((a, b) => Number(b.language === language) - Number(a.language === language));
  for (const area of all(".other-dailies")) {
    const links = others.flatMap((game) => linkIfUnplayed(game, new Log(shell.log.store, game.id)));
    one(".buttons", area).replaceChildren(...links);
    area.hidden = links.length === 0;
  }
}

function linkIfUnplayed({ path, title, language: lang, calendar }: SiteGame, log: Log): HTMLElement[] {
  const status = hasPuzzle(calendar, localDay()) && dayStatus(log, calendar, localDay());
  if (status !== "new" && status !== "playing") return [];
  const link = element("a", "button", Object.assign(element("bdi", "", title), { lang }));
  if (status === "playing") link.append(element("small", "note", text.status.playing));
  link.href = new URL(`${path}/?mode=daily`, siteUrl).href;
  return [link];
}

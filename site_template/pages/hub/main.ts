import { hasPuzzle, localDay, puzzleNumber } from "../../core/calendar";
import { startFrame } from "../../core/frame";
import { Log } from "../../core/saving/log";
import { onChangeElsewhere, store } from "../../core/saving/site-store";
import { siteGames } from "../../core/site-games";
import { dayStatus, noteMissedDays, streaksOn } from "../../core/status";
import { say, text } from "../../core/texts";
import { startBackupButtons } from "../../core/ui/backup-buttons";
import { onNewDay, startCountdowns } from "../../core/ui/clock";
import { formatDay, nextPuzzleText } from "../../core/ui/dates";
import { all, element, one, setText } from "../../core/ui/dom";
import { showKeptLists } from "../../core/ui/kept-lists";

function render(): void {
  const today = localDay();
  setText("#today", formatDay(today, { weekday: "long", day: "numeric", month: "long" }));
  showKeptLists();
  let isOneTomorrow = false;
  for (const { id, path, calendar } of siteGames) {
    const [card, log] = [one(`[data-game="${path}"]`), new Log(store, id)];
    noteMissedDays(log, calendar, today);
    const status = dayStatus(log, calendar, today);
    const { streak } = streaksOn(log, calendar, today);
    const number = say(text.number, { number: `${puzzleNumber(calendar, today)}` });
    one(".status", card).dataset.status = status;
    setText(".status", (status === "won" && card.dataset.won) || text.status[status], card);
    const withStreak = [element("span", "number", `${number} · `), say(text.streak, { count: `${streak}` })];
    one(".streak", card).replaceChildren(...(streak ? withStreak : [number]));
    one(".status", card).hidden = !hasPuzzle(calendar, today);
    if (!hasPuzzle(calendar, today)) setText(".streak", nextPuzzleText(calendar, today, true), card);
    isOneTomorrow ||= !nextPuzzleText(calendar, today);
  }
  one(".countdown").hidden = !isOneTomorrow;
}

function putVisitorsLanguagesFirst(): void {
  const groups = all("[data-language]");
  const base = (code = ""): string => code.toLowerCase().replace(/-.*/, "");
  const wanted = navigator.languages.flatMap((code) =>
    groups.filter((group) => base(group.dataset.language) === base(code)),
  );
  one("#groups").prepend(...new Set(wanted));
}

putVisitorsLanguagesFirst();
startFrame();
startBackupButtons(store, render);
startCountdowns();
onNewDay(render);
onChangeElsewhere(render);
render();

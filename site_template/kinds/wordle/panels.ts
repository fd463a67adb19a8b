/** Fills the result, the statistics and the history. */

import { is } from "valibot";
import { language } from "../../core/page";
import { dayOf, type Finished } from "../../core/saving/play";
import type { Shell } from "../../core/shell";
import { learnSpellings } from "../../core/spellings";
import { type Bar, histogram, totals, winStreaks } from "../../core/statistics";
import { say } from "../../core/texts";
import { showDefinition } from "../../core/ui/definition";
import { element, one, setText } from "../../core/ui/dom";
import { showFigures, showHistogram } from "../../core/ui/figures";
import { type Puzzle, rules, type Wordle } from "./rules";
import { text } from "./texts";
import { gapsIn, shownAnswer } from "./wording";
import { offered } from "./words";

const HISTORY_LENGTH = 50;
const USUAL_LIMIT = 6;

/** A bar for each guess that a daily allows, and for any higher score that was made. */
function bars(games: readonly Finished[], { day, session }: Shell<Puzzle, Wordle>): Bar[] {
  const usual = Array.from({ length: (day && session?.state.limit) || USUAL_LIMIT }, (_, index) => index + 1);
  const scores = games.flatMap(({ result }) => (result.won && result.score > 0 ? result.score : []));
  return histogram(
    games,
    [...new Set([...usual, ...scores])].sort((a, b) => a - b),
    String,
    session?.play.id,
  );
}

/** The coach knows single words, and suggests them as the site's audience allows. A link's players may be any. */
function isCoached(game: Wordle): boolean {
  const knowsTheWords = offered.coached.includes(game.answer.length) && gapsIn(game).length === 0;
  return knowsTheWords && game.guesses.length > 0 && !window.ownList?.link;
}

export async function showResult(shell: Shell<Puzzle, Wordle>): Promise<void> {
  const [{ session, day }, dialog] = [shell, one("#result")];
  if (!session?.over) return;
  const [game, won] = [session.state, session.play.result?.won];
  Object.assign(dialog.dataset, { outcome: won ? "won" : "lost", of: day ? "daily" : "other" });
  setText("#result-title", won ? text.won : text.gameOver);
  setText("#result-remark", won ? text.praise : text.reveal);
  one("#open-coach").hidden = !isCoached(game);
  one("#challenge-area textarea").hidden = true;
  const [share, again] = [one("[data-share-by]", dialog), one("#play-again")];
  share.classList.toggle("primary", Boolean(day));
  again.classList.toggle("primary", !day);
  [share.autofocus, again.autofocus] = [Boolean(day), !day];
  one(day ? ".other-dailies" : "#definition", dialog).after(again);
  if (day) {
    const dailies = shell.log.finished().filter(({ id }) => dayOf(id));
    showFigures({ ...totals(dailies), ...shell.streaks(dailies) }, dialog);
    showHistogram(bars(dailies, shell), dialog);
  }
  setText("#answer", shownAnswer(game));
  setText("#play-again span", again.dataset.label ?? "");
  one("#definition").replaceChildren();
  if (window.ownList) return window.ownList.showResult();
  await learnSpellings(game.answer.length);
  if (shell.session !== session) return;
  setText("#answer", shownAnswer(game));
  await showDefinition(one("#definition"), game.answer);
}

export function showStatistics(shell: Shell<Puzzle, Wordle>): void {
  const [games, dialog] = [shell.log.finished(), one("#statistics")];
  const days = shell.streaks(games);
  showFigures({ ...totals(games), ...winStreaks(games) }, dialog);
  showHistogram(bars(games, shell), dialog);
  setText("#day-streak", say(text.dayStreak, { count: days.streak, best: days.bestStreak }));
}

export async function showHistory(games: Finished[]): Promise<void> {
  const latest = games
    .slice(-HISTORY_LENGTH)
    .flatMap(({ puzzle, result, at }) => (is(rules.puzzle, puzzle) ? { ...puzzle, result, at } : []));
  one("#history-empty").hidden = latest.length > 0;
  await Promise.all(latest.map(({ answer }) => learnSpellings(answer.length)));
  const time = new Intl.DateTimeFormat(
    navigator.language.startsWith(language) ? navigator.language : language,
    {
      dateStyle: "medium",
      timeStyle: "short",
    },
  );
  const items = latest.map(({ result, at, ...puzzle }) => {
    const outcome = element("strong", result.won ? "win" : "loss", result.won ? text.win : text.loss);
    return element(
      "li",
      "",
      element(
        "p",
        "",
        element("strong", "", shownAnswer(puzzle)),
        element("small", "", time.format(at * 1000)),
      ),
      element("p", "", outcome, element("small", "", say(text.guesses, { count: result.score }))),
    );
  });
  one("#history-list").replaceChildren(...items.reverse());
}

/** Fills the result, the statistics and the history. */

import { is } from "valibot";
import { alphabet } from "../../core/language";
import { language } from "../../core/page";
import type { Finished } from "../../core/saving/play";
import { histogram, type Streaks, totals, winStreaks } from "../../core/statistics";
import { say } from "../../core/texts";
import { showDefinition } from "../../core/ui/definition";
import { element, one, setText } from "../../core/ui/dom";
import { showFigures, showHistogram } from "../../core/ui/figures";
import { rules, type Wordle } from "./rules";
import { text } from "./texts";

const HISTORY_LENGTH = 50;
const USUAL_SCORES = [1, 2, 3, 4, 5, 6];

export function showResult(game: Wordle): void {
  const won = Boolean(rules.result(game)?.won);
  one("#result").dataset.outcome = won ? "won" : "lost";
  setText("#result-title", won ? text.won : text.gameOver);
  setText("#result-remark", won ? text.praise : text.reveal);
  setText("#answer", alphabet.shown(game.answer));
  one("#open-coach").hidden = game.guesses.length === 0;
  one("#challenge-area textarea").hidden = true;
  void showDefinition(one("#definition"), game.answer).then(
    (spelling) => spelling && setText("#answer", alphabet.capitalised(spelling)),
  );
}

export function showStatistics(games: Finished[], days: Streaks, currentId?: string): void {
  const scores = games.flatMap(({ result }) => (result.won && result.score > 0 ? result.score : []));
  const bars = [...new Set([...USUAL_SCORES, ...scores])].sort((a, b) => a - b);
  showFigures({ ...totals(games), ...winStreaks(games) });
  showHistogram(histogram(games, bars, String, currentId));
  setText("#day-streak", say(text.dayStreak, { count: days.streak, best: days.bestStreak }));
}

export function showHistory(games: Finished[]): void {
  const time = new Intl.DateTimeFormat(
    navigator.language.startsWith(language) ? navigator.language : language,
    {
      dateStyle: "medium",
      timeStyle: "short",
    },
  );
  const items = games.slice(-HISTORY_LENGTH).flatMap(({ puzzle, result, at }) => {
    if (!is(rules.puzzle, puzzle)) return [];
    const outcome = element("strong", result.won ? "win" : "loss", result.won ? text.win : text.loss);
    return element(
      "li",
      "",
      element(
        "p",
        "",
        element("strong", "", alphabet.shown(puzzle.answer)),
        element("small", "", time.format(at * 1000)),
      ),
      element("p", "", outcome, element("small", "", say(text.guesses, { count: result.score }))),
    );
  });
  one("#history-list").replaceChildren(...items.reverse());
  one("#history-empty").hidden = items.length > 0;
}

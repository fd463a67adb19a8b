/** Fills the result, the statistics and the history. */
import { is } from "valibot";
import { counted } from "../../core/numbers";
import { language } from "../../core/page";
import type { Finished } from "../../core/saving/play";
import { histogram, type Streaks, totals, winStreaks } from "../../core/statistics";
import { showDefinition } from "../../core/ui/definition";
import { element, one, setText } from "../../core/ui/dom";
import { showFigures, showHistogram } from "../../core/ui/figures";
import { rules, type Wordle } from "./rules";

const HISTORY_LENGTH = 50;
const USUAL_SCORES = [1, 2, 3, 4, 5, 6];

export function showResult(game: Wordle): void {
  const won = Boolean(rules.result(game)?.won);
  one("#result").dataset.outcome = won ? "won" : "lost";
  setText("#result-title", won ? "You got it!" : "Game over");
  setText("#result-remark", won ? "Excellent solve." : "The answer was");
  setText("#answer", game.answer.toUpperCase());
  one("#open-coach").hidden = game.guesses.length === 0;
  one("#challenge-area textarea").hidden = true;
  void showDefinition(one("#definition"), game.answer);
}

export function showStatistics(games: Finished[], days: Streaks, currentId?: string): void {
  const scores = games.flatMap(({ result }) => (result.won && result.score > 0 ? result.score : []));
  const bars = [...new Set([...USUAL_SCORES, ...scores])].sort((a, b) => a - b);
  showFigures({ ...totals(games), ...winStreaks(games) });
  showHistogram(histogram(games, bars, String, currentId));
  setText("#day-streak", `Daily streak: ${counted(days.streak, "day")} (best ${days.bestStreak})`);
}

export function showHistory(games: Finished[]): void {
  const time = new Intl.DateTimeFormat(navigator.language || language, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const items = games.slice(-HISTORY_LENGTH).flatMap(({ puzzle, result, at }) => {
    if (!is(rules.puzzle, puzzle)) return [];
    const outcome = element("strong", result.won ? "win" : "loss", result.won ? "WIN" : "LOSS");
    return element(
      "li",
      "",
      element(
        "p",
        "",
        element("strong", "", puzzle.answer.toUpperCase()),
        element("small", "", time.format(at * 1000)),
      ),
      element("p", "", outcome, element("small", "", counted(result.score, "guess", "guesses"))),
    );
  });
  one("#history-list").replaceChildren(...items.reverse());
  one("#history-empty").hidden = items.length > 0;
}

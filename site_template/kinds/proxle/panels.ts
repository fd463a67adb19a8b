/** Fills the result, the statistics and the list of nearest words. */

import { alphabet } from "../../core/language";
import type { Finished } from "../../core/saving/play";
import { histogram, type Streaks, totals } from "../../core/statistics";
import { say } from "../../core/texts";
import { showDefinition } from "../../core/ui/definition";
import { element, fromTemplate, one, setText } from "../../core/ui/dom";
import { showFigures, showHistogram } from "../../core/ui/figures";
import { judgedRow } from "../../core/ui/judged";
import { heated } from "./heat";
import type { Meaning } from "./meaning";
import { GUESS_LIMIT, type Hunt, inSlots } from "./rules";
import { text } from "./texts";
import { summary, verdict } from "./wording";

export const ATTACK = "attack";
const NEAREST_SHOWN = 20;
const GUESS_COUNTS = Array.from({ length: GUESS_LIMIT }, (_, index) => index + 1);

/** Pass no hunt while the game is not over. */
export function showOutcome(hunt: Hunt | undefined): void {
  const outcome = one("#outcome");
  outcome.hidden = !hunt;
  if (!hunt) return;
  setText(".verdict", verdict(hunt), outcome);
  setText(".summary", summary(hunt), outcome);
  one("#answer").replaceChildren(judgedRow(inSlots(hunt.answer), inSlots(hunt.answer)));
  void showDefinition(one(".definition", outcome), hunt.answer.word);
}

/** Score attack has no limit, so it is counted apart. */
export function showStatistics(games: readonly Finished[], streaks: Streaks, currentId?: string): void {
  const limited = games.filter((game) => game.mode !== ATTACK);
  const attacks = games.filter((game) => game.mode === ATTACK);
  const scores = attacks.flatMap(({ result }) => (result.won ? [result.score] : []));
  const total = scores.reduce((sum, score) => sum + score, 0);
  showFigures({
    ...totals(limited),
    ...streaks,
    attacks: attacks.length,
    attacksWon: scores.length,
    fewest: scores.length ? Math.min(...scores) : "–",
    mean: scores.length ? (total / scores.length).toFixed(1) : "–",
  });
  showHistogram(histogram(limited, GUESS_COUNTS, String, currentId));
  one("#attack-figures").hidden = attacks.length === 0;
}

export function showNearest(word: string, hunt: Hunt, meaning: Meaning): void {
  const guessed = new Set(hunt.guesses.map((guess) => meaning.baseOf(guess.word)));
  const items = meaning
    .neighbours(word)
    .slice(0, NEAREST_SHOWN)
    .map(({ word: neighbour, cosine }) => {
      const [item, temperature] = [fromTemplate("neighbour"), meaning.temperature(cosine)];
      one("button", item).dataset.explores = neighbour;
      setText(".place", meaning.rank(word, cosine), item);
      setText(".word", alphabet.spelling(neighbour), item);
      setText(".degrees", `${temperature}%`, item);
      if (guessed.has(neighbour)) one(".word", item).append(" ", element("small", "", text.guessed));
      return heated(item, temperature);
    });
  setText("#nearest-title", say(text.nearestTo, { word: alphabet.shown(word) }));
  one("#neighbours").replaceChildren(...items);
  void showDefinition(one("#nearest .definition"), word);
  const back = one("#back-to-answer");
  back.hidden = word === hunt.answer.word;
  back.dataset.explores = hunt.answer.word;
  setText("strong", alphabet.shown(hunt.answer.word), back);
}

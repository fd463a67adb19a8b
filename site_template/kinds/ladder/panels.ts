/** Fills the result, the review and yesterday's solution. */
import { alphabet } from "../../core/language";
import { say } from "../../core/texts";
import { element, one, setText } from "../../core/ui/dom";
import { ladderRow } from "./board";
import { explainable, explainInResult } from "./explain";
import type { Lexicon } from "./lexicon";
import type { ReviewedStep, Routes } from "./routes";
import type { Ladder, Puzzle } from "./rules";
import { text } from "./texts";
import { shortestPaths, steps as stepCount, tally, verdict } from "./wording";

/** Each word can be tapped for its meaning. */
function pathOf(path: readonly string[]): (HTMLElement | string)[] {
  return path
    .flatMap((word) => [`\u00a0${text.arrow} `, explainable(word, alphabet.spelling(word))])
    .slice(1);
}

function stepItem(word: string, target: string, lexicon: Lexicon, ...remarks: HTMLElement[]): HTMLElement {
  return element(
    "li",
    "",
    ladderRow(word, target),
    element("p", "", alphabet.written(lexicon.allSpellings(word)), ...remarks),
  );
}

/** Pass no ladder while the game is not over. */
export async function showOutcome(
  ladder: Ladder | undefined,
  routesTo: (target: string) => Promise<Routes>,
): Promise<void> {
  const outcome = one("#outcome");
  outcome.hidden = !ladder;
  if (!ladder) return;
  setText(".verdict", verdict(ladder), outcome);
  setText(".tally", tally(ladder), outcome);
  const solution = (await routesTo(ladder.target)).solution(ladder.start);
  one("#own-path").replaceChildren(...pathOf(ladder.path));
  one("#own-path").hidden = ladder.gaveUp;
  one("#solution .path").replaceChildren(...pathOf(solution));
  one("#solution").hidden = !solution.length || (!ladder.gaveUp && solution.length >= ladder.path.length);
  await explainInResult(ladder.start);
}

function remark({ lost, better, familiar }: ReviewedStep): HTMLElement[] {
  if (lost === undefined) return [];
  if (lost === 0) return [element("small", "kept", text.onTrack)];
  const advice = better ? say(text.better, { word: alphabet.spelling(better) }) : text.familiarWay;
  const remark = `+${stepCount(lost)}${better || familiar ? ` · ${advice}` : ""}`;
  return [element("small", familiar ? "kept" : "lost", remark)];
}

function reviewSummary(ladder: Ladder, steps: ReviewedStep[]): string {
  const slip = steps.findIndex((step) => step.lost);
  if (slip >= 0) return say(text.lostPar, { count: slip + 1 });
  if (!ladder.gaveUp) return text.perfect;
  return steps.length ? text.wasOnTrack : text.noWords;
}

function pathsNote(start: string, routes: Routes): string {
  const count = routes.countShortest(start);
  return `${routes.isLonger(start) ? `${text.longer} ` : ""}${count ? shortestPaths(count) : ""}`;
}

export function showReview(ladder: Ladder, lexicon: Lexicon, routes: Routes): void {
  const steps = routes.review(ladder.path);
  const solution = routes.solution(ladder.start);
  setText("#review-summary", reviewSummary(ladder, steps));
  one("#review-steps").replaceChildren(
    stepItem(ladder.start, ladder.target, lexicon),
    ...steps.map((step) => stepItem(step.word, ladder.target, lexicon, ...remark(step))),
  );
  one("#review-path").replaceChildren(...(solution.length ? pathOf(solution) : [text.noPath]));
  setText("#review-count", pathsNote(ladder.start, routes));
}

export function showYesterday(number: number, puzzle: Puzzle, lexicon: Lexicon, routes: Routes): void {
  const { start, target, par } = puzzle;
  const ends = { start: alphabet.shown(start), target: alphabet.shown(target) };
  const summary = say(text.yesterdays, { number: `${number}`, ...ends, steps: stepCount(par) });
  setText("#yesterday-summary", `${summary} ${pathsNote(start, routes)}`);
  one("#yesterday-steps").replaceChildren(
    ...routes.solution(start).map((word) => stepItem(word, target, lexicon)),
  );
}

/** Yesterday had no puzzle, or the player's own game of it still counts. */
export function showNoYesterday(isUnfinished: boolean): void {
  setText("#yesterday-summary", isUnfinished ? text.late : text.noYesterday);
  one("#yesterday-steps").replaceChildren();
}

/** Fills the result, the review and yesterday's solution. */
import { element, one, setText } from "../../core/ui/dom";
import { ladderRow } from "./board";
import type { Lexicon } from "./lexicon";
import type { ReviewedStep, Routes } from "./routes";
import type { Ladder, Puzzle } from "./rules";
import { counted, NO_BREAK, shortestPaths, tally, verdict } from "./wording";

function spellPath(path: readonly string[], lexicon: Lexicon | undefined): string {
  return path.map((word) => lexicon?.spell(word) ?? word).join(`${NO_BREAK}→ `);
}

function stepItem(word: string, target: string, lexicon: Lexicon, ...remarks: HTMLElement[]): HTMLElement {
  return element("li", "", ladderRow(word, target), element("p", "", lexicon.spell(word), ...remarks));
}

/** Pass no ladder while the game is not over. */
export function showOutcome(ladder: Ladder | undefined, lexicon: Lexicon | undefined): void {
  const outcome = one("#outcome");
  outcome.hidden = one("#open-review").hidden = !ladder;
  if (!ladder) return;
  setText(".verdict", verdict(ladder), outcome);
  setText(".note", tally(ladder), outcome);
  setText(".path", spellPath(ladder.path, lexicon), outcome);
}

function remark({ lost, better }: ReviewedStep, lexicon: Lexicon): HTMLElement[] {
  if (lost === undefined) return [];
  if (lost === 0) return [element("small", "kept", "✓ bon chemin")];
  const advice = better ? ` · mieux${NO_BREAK}: ${lexicon.spell(better)}` : "";
  return [element("small", "lost", `+${counted(lost, "étape")}${advice}`)];
}

function reviewSummary(ladder: Ladder, steps: ReviewedStep[]): string {
  const slip = steps.findIndex((step) => step.lost);
  if (slip >= 0) return `Le par vous a échappé à l’étape ${slip + 1}.`;
  if (!ladder.gaveUp) return "Aucun détour, chaque étape vous a rapproché du but.";
  return steps.length ? "Vous étiez sur le bon chemin." : "Vous n’avez joué aucun mot.";
}

export function showReview(ladder: Ladder, lexicon: Lexicon, routes: Routes): void {
  const steps = routes.review(ladder.path);
  const solution = routes.solution(ladder.start);
  setText("#review-summary", reviewSummary(ladder, steps));
  one("#review-steps").replaceChildren(
    stepItem(ladder.start, ladder.target, lexicon),
    ...steps.map((step) => stepItem(step.word, ladder.target, lexicon, ...remark(step, lexicon))),
  );
  setText("#review-path", spellPath(solution, lexicon) || "Le dictionnaire a changé, il n’y en a plus.");
  const count = routes.countShortest(ladder.start);
  setText("#review-count", count ? shortestPaths(count) : "");
}

export function showYesterday(number: number, puzzle: Puzzle, lexicon: Lexicon, routes: Routes): void {
  const { start, target, par } = puzzle;
  const route = `de ${start.toUpperCase()} à ${target.toUpperCase()} en ${counted(par, "étape")}`;
  setText(
    "#yesterday-summary",
    `N°${NO_BREAK}${number}, ${route}. ${shortestPaths(routes.countShortest(start))}`,
  );
  one("#yesterday-steps").replaceChildren(
    ...routes.solution(start).map((word) => stepItem(word, target, lexicon)),
  );
}

export function showNoYesterday(): void {
  setText("#yesterday-summary", "Il n’y avait pas de partie hier.");
  one("#yesterday-steps").replaceChildren();
}

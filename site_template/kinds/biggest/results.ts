/** Draws the results table. */
import { data } from "../../core/data";
import { alphabet } from "../../core/language";
import { say } from "../../core/texts";
import { element, emphasised, fromTemplate, one, setText } from "../../core/ui/dom";
import type { Round } from "./catalogue";
import type { Insight } from "./insight";
import { points, type Run, sum } from "./rules";
import type { MeaningsFile } from "./shapes";
import { text } from "./texts";
import { bestPoints, rankText } from "./wording";

export const meanings = data("meanings", (file: MeaningsFile) => {
  alphabet.learn(file.spellings);
  return new Map(Object.entries(file.meanings));
});

function possibility(message: string, word: string | undefined): HTMLElement[] {
  if (!word) return [];
  const meaning = meanings.loaded?.get(word);
  const line = emphasised(say(message, { word: alphabet.spelling(word), count: word.length }));
  return [element("p", "", ...line, ...(meaning ? [" ", element("span", "meaning", meaning)] : []))];
}

function details(outcome: keyof typeof text.outcomes, found: Insight, scored: number): HTMLElement[] {
  const { didYouMean: word } = found;
  const miss = word
    ? say(text.didYouMean, { outcome: text.outcomes[outcome], word: alphabet.spelling(word) })
    : text.outcomes[outcome];
  // The player may have beaten it, with a word that the game would not show.
  const longest = (found.longest?.length ?? 0) < scored ? undefined : found.longest;
  const same = longest === found.longestEveryday;
  return [
    element("p", "remark", ...emphasised(outcome === "valid" ? rankText(found) : miss)),
    ...possibility(same ? text.longestAndEveryday : text.longest, longest),
    ...(found.unshown ? [element("p", "", say(text.longestUnshown, { count: found.unshown }))] : []),
    ...possibility(text.everyday, same ? undefined : found.longestEveryday),
  ];
}

export function drawResults(run: Run, rounds: readonly Round[], insights: readonly Insight[]): void {
  const rows = run.words.map((word, at) => {
    const row = fromTemplate("result-row");
    const outcome = word ? (run.valid?.[at] ? "valid" : "invalid") : "skipped";
    row.dataset.outcome = outcome;
    setText(".prompt", rounds[at]?.prompt ?? "", row);
    setText(".word", alphabet.shown(word) || "–", row);
    one(".word", row).style.setProperty("--letters", String(word.length || 1));
    one(".outcome", row).setAttribute("aria-label", text.outcomes[outcome]);
    setText(".points", outcome === "valid" ? word.length : "", row);
    one(".details", row).replaceChildren(
      ...details(outcome, insights[at] as Insight, points(run)[at] as number),
    );
    return row;
  });
  one("#result-rows").replaceChildren(...rows);
  setText("[data-total]", sum(points(run)));
  setText("#possible", sum(bestPoints(run, insights)));
}

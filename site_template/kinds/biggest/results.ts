/** Draws the results table. */
import { data } from "../../core/data";
import { say } from "../../core/texts";
import { element, emphasised, fromTemplate, one, setText } from "../../core/ui/dom";
import type { Round } from "./catalogue";
import type { Insight } from "./insight";
import { points, type Run, sum } from "./rules";
import { text } from "./texts";
import { bestPoints, rankText } from "./wording";

/** The main sense of each round's longest words, where one is known. */
const meanings = data("meanings", (file: Record<string, string>) => new Map(Object.entries(file)));

function possibility(message: string, word: string | undefined): HTMLElement[] {
  if (!word) return [];
  const line = element("p", "", ...emphasised(say(message, { word, count: word.length })));
  void meanings().then(
    (known) => known.has(word) && line.append(" ", element("span", "meaning", known.get(word) ?? "")),
  );
  return [line];
}

function details(outcome: keyof typeof text.outcomes, found: Insight): HTMLElement[] {
  const { didYouMean: word } = found;
  const miss = word
    ? say(text.didYouMean, { outcome: text.outcomes[outcome], word })
    : text.outcomes[outcome];
  const same = found.longest === found.longestEveryday;
  return [
    element("p", "remark", ...emphasised(outcome === "valid" ? rankText(found) : miss)),
    ...possibility(same ? text.longestAndEveryday : text.longest, found.longest),
    ...possibility(text.everyday, same ? undefined : found.longestEveryday),
  ];
}

export function drawResults(run: Run, rounds: readonly Round[], insights: readonly Insight[]): void {
  const rows = run.words.map((word, at) => {
    const row = fromTemplate("result-row");
    const outcome = word ? (run.valid?.[at] ? "valid" : "invalid") : "skipped";
    row.dataset.outcome = outcome;
    setText(".prompt", rounds[at]?.prompt ?? "", row);
    setText(".word", word.toUpperCase() || "–", row);
    one(".word", row).style.setProperty("--letters", String(word.length || 1));
    one(".outcome", row).setAttribute("aria-label", text.outcomes[outcome]);
    setText(".points", outcome === "valid" ? word.length : "", row);
    one(".details", row).replaceChildren(...details(outcome, insights[at] as Insight));
    return row;
  });
  one("#result-rows").replaceChildren(...rows);
  setText("[data-total]", sum(points(run)));
  setText("#possible", sum(bestPoints(run, insights)));
}

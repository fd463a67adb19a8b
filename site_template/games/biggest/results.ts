/** Draws the results table. */
import { element, fromTemplate, one, setText } from "../../core/ui/dom";
import type { Round } from "./catalogue";
import type { Insight } from "./insight";
import { points, type Run, sum } from "./rules";
import { bestPoints, rankText } from "./wording";

const REMARKS = { valid: "Valid", invalid: "Not in the dictionary", skipped: "Skipped" };

function possibility(label: string, word: string | undefined): HTMLElement[] {
  return word ? [element("p", "", `${label} `, element("strong", "", word), ` (${word.length})`)] : [];
}

function details(outcome: keyof typeof REMARKS, found: Insight): HTMLElement[] {
  const guess = found.didYouMean ? [". Did you mean ", element("strong", "", found.didYouMean), "?"] : [];
  const same = found.longest === found.longestEveryday;
  return [
    element("p", "remark", ...(outcome === "valid" ? [rankText(found)] : [REMARKS[outcome], ...guess])),
    ...possibility(same ? "Longest, and everyday:" : "Longest:", found.longest),
    ...possibility("Everyday:", same ? undefined : found.longestEveryday),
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
    one(".outcome", row).setAttribute("aria-label", REMARKS[outcome]);
    setText(".points", outcome === "valid" ? word.length : "", row);
    one(".details", row).replaceChildren(...details(outcome, insights[at] as Insight));
    return row;
  });
  one("#result-rows").replaceChildren(...rows);
  setText("[data-total]", sum(points(run)));
  setText("#possible", sum(bestPoints(run, insights)));
}

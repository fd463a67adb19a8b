/** Fills the markup of the `statistics` macro. */
import type { Bar } from "../statistics";
import { element, one, setText } from "./dom";

export function showFigures(figures: object, within: ParentNode = document): void {
  for (const [name, value] of Object.entries(figures)) setText(`[data-figure="${name}"]`, value, within);
}

export function showHistogram(bars: readonly Bar[], within: ParentNode = document): void {
  const tallest = Math.max(1, ...bars.map((bar) => bar.count));
  const items = bars.map(({ label, count, current }) => {
    const bar = element("span", count ? "bar" : "bar empty", String(count));
    bar.style.setProperty("--share", String(count / tallest));
    return element("li", current ? "current" : "", element("span", "", label), " ", bar);
  });
  one(".histogram", within).replaceChildren(...items);
}

/** Labels and colours a temperature, on the scale that the build wrote into the page. */
import { page } from "../../core/page";

const { labels } = (page.game?.facts ?? {}) as { labels: [from: number, label: string][] };

const stepOf = (temperature: number): number => labels.filter(([from]) => from <= temperature).length - 1;

export const labelOf = (temperature: number): string => labels[stepOf(temperature)]?.[1] ?? "";

/** Gives the element the temperature's colour, and any gauge inside it its length. */
export function heated(target: HTMLElement, temperature: number): HTMLElement {
  target.dataset.heat = String(stepOf(temperature));
  target.style.setProperty("--temperature", `${temperature}%`);
  return target;
}

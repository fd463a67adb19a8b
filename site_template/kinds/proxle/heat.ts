/** Labels and colours a temperature, on the scale that the build wrote into the page. */

import { page } from "../../core/page";
import type { Facts } from "./shapes";
import { text } from "./texts";

/** The temperature at which each label starts. */
const { steps } = (page.game?.facts ?? {}) as Facts;

const stepOf = (temperature: number): number => steps.filter((from) => from <= temperature).length - 1;

export const labelOf = (temperature: number): string => text.labels[stepOf(temperature)] ?? "";

/** Gives the element the temperature's colour, and any gauge inside it its length. */
export function heated(target: HTMLElement, temperature: number): HTMLElement {
  target.dataset.heat = String(stepOf(temperature));
  target.style.setProperty("--temperature", `${temperature}%`);
  return target;
}

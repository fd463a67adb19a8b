/** Labels and colours a temperature. The scale is the one that the build wrote into the help. */
import { all } from "../../core/ui/dom";

const scale = all("#scale [data-from]").map((step) => ({
  from: Number(step.dataset.from),
  heat: step.dataset.heat ?? "",
  label: step.dataset.label ?? "",
}));

function stepOf(temperature: number): (typeof scale)[number] | undefined {
  return scale.filter(({ from }) => from <= temperature).at(-1);
}

export const labelOf = (temperature: number): string => stepOf(temperature)?.label ?? "";

/** Gives the element the temperature's colour, and any gauge inside it its length. */
export function heated(target: HTMLElement, temperature: number): HTMLElement {
  target.dataset.heat = stepOf(temperature)?.heat;
  target.style.setProperty("--temperature", `${temperature}%`);
  return target;
}

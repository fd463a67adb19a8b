/** Numbers in English. Not by Intl, whose first use would double the wait for a first guess's colours. */

export function grouped(number: number): string {
  return String(number).replace(/\B(?=(\d{3})+$)/g, ",");
}

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${grouped(count)} ${count === 1 ? singular : plural}`;
}

export function ordinal(number: number): string {
  const isTeen = Math.floor(number / 10) % 10 === 1;
  return grouped(number) + ((!isTeen && ["", "st", "nd", "rd"][number % 10]) || "th");
}

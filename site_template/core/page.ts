/** What the build wrote into this page. */
import type { Calendar } from "./calendar";

type Texts = typeof import("./texts/en.json")["script"];

export interface GameInfo {
  name: string;
  title: string;
  calendar: Calendar;
  /** Whatever the game's exporter put there. */
  facts: unknown;
}

interface Page {
  root: string;
  text: Texts;
  files: Record<string, string>;
  game: GameInfo | null;
}

export const page: Page = JSON.parse(document.getElementById("page")?.textContent ?? "");
export const text = page.text;
export const language = document.documentElement.lang;
export const siteUrl = new URL(page.root, location.href);

export function fileUrl(name: string): URL {
  const path = page.files[name];
  if (path === undefined) throw new Error(`The build exported no file called ${name}`);
  return new URL(path, siteUrl);
}

export function fill(template: string, values: Record<string, string | number>): string {
  return template.replace(/\{(\w+)\}/g, (_, name: string) => String(values[name]));
}

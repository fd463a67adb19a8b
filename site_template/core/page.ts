/** What the build wrote into this page. */
import type { Calendar } from "./calendar";

export interface GameInfo {
  id: string;
  title: string;
  calendar: Calendar;
  /** Whatever the game's exporter put there. */
  facts: unknown;
  /** The Wiktionary that explains words of its language. */
  wiktionary: string | null;
  /** The one that the maintainer chose for new players. */
  theme: string | null;
}

interface Page {
  root: string;
  files: Record<string, string>;
  game: GameInfo | null;
}

export const page: Page = JSON.parse(document.getElementById("page")?.textContent ?? "");
export const language = document.documentElement.lang;
export const siteUrl = new URL(page.root, location.href);

export function fileUrl(name: string): URL {
  const path = page.files[name];
  if (path === undefined) throw new Error(`The build exported no file called ${name}`);
  return new URL(path, siteUrl);
}

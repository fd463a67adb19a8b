/** What the build wrote into this page. */
import type { Page } from "./shapes";

export const page: Page = JSON.parse(document.getElementById("page")?.textContent ?? "");
export const language = document.documentElement.lang;
export const siteUrl = new URL(page.root, location.href);

export function fileUrl(name: string): URL {
  const path = page.files[name];
  if (path === undefined) throw new Error(`The build exported no file called ${name}`);
  return new URL(path, siteUrl);
}

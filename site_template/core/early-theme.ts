/** For a game's boot.ts: applies the remembered theme before the first paint, in very few bytes. */
import { page, siteUrl } from "./page";
import { keyPrefix, SETTINGS, unwrap } from "./saving/format";

/** A name that no style knows shows the default theme, until the page's own script corrects it. */
export function applyStoredTheme(fallback = ""): void {
  const key = `${keyPrefix(siteUrl.pathname)}${SETTINGS}${page.game?.id}:theme`;
  document.documentElement.dataset.theme = String(
    unwrap(() => localStorage.getItem(key)) ?? page.game?.theme ?? fallback,
  );
}

export function showScheme(scheme: string): void {
  document.documentElement.dataset.theme = scheme === "light" ? "light" : "dark";
}

export function deviceScheme(): "light" | "dark" {
  return matchMedia("(prefers-color-scheme: light)").matches ? "light" : "dark";
}

/** A game's remembered theme. So that no other flashes, its boot.ts calls `applyStoredTheme`. */
import { picklist } from "valibot";
import { isEmbedded } from "./embedded";
import { page } from "./page";
import { Setting } from "./saving/settings";
import { store } from "./saving/site-store";

/** Light or dark, as last chosen in any game. The pages that have no switch follow it. */
export const siteScheme = new Setting(store, "scheme", picklist(["", "light", "dark"]), "");

export class Theme<Name extends string> {
  private readonly setting: Setting<Name>;

  constructor(names: readonly Name[], fallback: Name) {
    const chosen = names.find((name) => name === page.game?.theme);
    this.setting = new Setting(store, `${page.game?.id}:theme`, picklist(names), chosen ?? fallback);
  }

  get(): Name {
    return this.setting.get();
  }

  set(name: Name): void {
    this.setting.set(name);
    siteScheme.set(name === "light" ? "light" : "dark");
    document.documentElement.dataset.theme = name;
  }

  /** In an article, the game keeps the article's look. */
  apply(): void {
    if (!isEmbedded) document.documentElement.dataset.theme = this.get();
  }
}

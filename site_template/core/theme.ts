/** A game's remembered theme. So that no other flashes, its boot.ts calls `applyStoredTheme`. */
import { picklist } from "valibot";
import { page } from "./page";
import { Setting } from "./saving/settings";
import { store } from "./saving/site-store";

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
    this.apply();
  }

  apply(): void {
    document.documentElement.dataset.theme = this.get();
  }
}

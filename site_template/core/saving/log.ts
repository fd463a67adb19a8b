/** One game's saves. Each has a key of its own, so tabs cannot overwrite each other's games. */
import { type Finished, isFinished, type Play, SavedPlay } from "./play";
import type { Store } from "./store";

const PLAYS = "play:";

export class Log {
  private readonly start: string;

  constructor(
    readonly store: Store,
    readonly game: string,
  ) {
    this.start = `${PLAYS}${game}:`;
  }

  /** Every game that has saves, whether or not the site still offers it. */
  static games(store: Store): string[] {
    return [...new Set(store.keys(PLAYS).map((key) => key.replace(/:.*/s, "")))].sort();
  }

  get(id: string): Play | undefined {
    const saved = this.store.read(this.start + id, SavedPlay);
    return saved && { id, ...saved };
  }

  put({ id, ...saved }: Play): boolean {
    return this.store.write(this.start + id, SavedPlay, saved);
  }

  remove(id: string): void {
    this.store.remove(this.start + id);
  }

  setAside(id: string): void {
    this.store.setAside(this.start + id);
  }

  /** Oldest first. */
  all(): Play[] {
    const plays = this.store.keys(this.start).flatMap((id) => this.get(id) ?? []);
    return plays.sort((a, b) => a.at - b.at || (a.id < b.id ? -1 : 1));
  }

  finished(): Finished[] {
    return this.all().filter(isFinished);
  }
}

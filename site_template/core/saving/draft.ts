/** The letters being typed outlast the page. They are no part of a save, nor of a backup. */
import * as v from "valibot";
import type { Play } from "./play";
import type { Store } from "./store";

/** The moves that had been made, and the letters typed since. */
const Draft = v.tuple([v.number(), v.string()]);

export class Drafts {
  constructor(
    private readonly store: Store,
    private readonly game: string,
  ) {}

  /** Nothing, if a move has been made since. */
  get(play: Play): string {
    const [moves, letters = ""] = this.store.read(this.keyOf(play), Draft) ?? [];
    return moves === play.moves.length ? letters : "";
  }

  set(play: Play, letters: string): void {
    if (letters) this.store.write(this.keyOf(play), Draft, [play.moves.length, letters]);
    else this.store.remove(this.keyOf(play));
  }

  private keyOf({ id }: Play): string {
    return `draft:${this.game}:${id}`;
  }
}

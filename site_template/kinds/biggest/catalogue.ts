/** The rounds, as the build ships them. */

import { pick } from "../../core/random";
import type { Puzzle } from "./rules";
import type { CatalogueFile, RoundRow } from "./shapes";
import { text } from "./texts";

export interface Round {
  prompt: string;
  highlight: string;
  ruledOut: string;
  examples: string[];
  /** What the word still lacks; undefined if it fits. */
  missing(word: string): string | undefined;
}

/** Stands in for a round of an old save that the site no longer has. */
const RETIRED: Round = {
  prompt: text.retired,
  highlight: "",
  ruledOut: "",
  examples: [],
  missing: () => text.skipRetired,
};

export class Catalogue {
  constructor(readonly file: CatalogueFile) {}

  round(id: number | undefined): Round {
    const row = this.file.rounds.find(([candidate]) => candidate === id);
    if (!row) return RETIRED;
    const [, prompt, patterns, needs, highlight, ruledOut, examples] = row;
    const tests = patterns.map((pattern) => new RegExp(`^(?:${pattern})$`));
    const missing = (word: string): string | undefined => needs.find((_, at) => !tests[at]?.test(word));
    return { prompt, highlight, ruledOut, examples, missing };
  }

  /** One round from each tier, easy to hard, of different kinds where there is a choice. */
  randomSet(random?: () => number): Puzzle {
    const tiers = [...new Set(this.file.rounds.map((row) => row[8]))].sort();
    const picked: RoundRow[] = [];
    for (const tier of tiers) {
      const rows = this.file.rounds.filter((row) => row[8] === tier);
      const fresh = rows.filter((row) => picked.every((other) => other[7] !== row[7]));
      picked.push(pick(fresh.length ? fresh : rows, random));
    }
    return picked.map(([id]) => id);
  }
}

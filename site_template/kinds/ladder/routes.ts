/** Shortest paths to a target: for hints, solutions and the review. */
import type { Lexicon } from "./lexicon";

interface Way {
  distance: number;
  /** How many shortest paths there are. */
  count: number;
  /** The total obscurity of the commonest of them, and its next word. */
  cost: number;
  next?: string;
}

export interface ReviewedStep {
  word: string;
  /** Steps lost against par: 0, 1 for going sideways, 2 for going back. Undefined for a dropped word. */
  lost?: number;
  /** A word that would have lost none. */
  better?: string;
}

function search(lexicon: Lexicon, target: string, admits: (word: string) => boolean): Map<string, Way> {
  const ways = new Map<string, Way>([[target, { distance: 0, count: 1, cost: 0 }]]);
  // A Map is walked in the order of insertion, so it serves as the queue.
  for (const [word, here] of ways) {
    for (const neighbour of lexicon.neighbours(word).filter(admits)) {
      const way = ways.get(neighbour) ?? { distance: here.distance + 1, count: 0, cost: Infinity };
      if (way.distance !== here.distance + 1) continue;
      const cost = here.cost + lexicon.obscurity(neighbour);
      way.count += here.count;
      if (cost < way.cost) Object.assign(way, { cost, next: word });
      ways.set(neighbour, way);
    }
  }
  return ways;
}

export class Routes {
  private readonly any: Map<string, Way>;
  private readonly showable: Map<string, Way>;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly target: string,
  ) {
    this.any = search(lexicon, target, () => true);
    this.showable = search(lexicon, target, (word) => lexicon.canShow(word));
  }

  distance(word: string): number | undefined {
    return this.any.get(word)?.distance;
  }

  countShortest(word: string): number {
    return this.any.get(word)?.count ?? 0;
  }

  /** The best word to play after this one, which may itself be blocked or no longer a word. */
  next(word: string): string | undefined {
    const options = this.lexicon.neighbours(word).flatMap((next) => {
      const way = this.showable.get(next);
      return way ? [{ ...way, next }] : [];
    });
    return options.sort((a, b) => a.distance - b.distance || a.cost - b.cost)[0]?.next;
  }

  /** The shortest path through the commonest words, both ends included. Empty if there is none to show. */
  solution(start: string): string[] {
    if (start === this.target) return [start];
    const next = this.next(start);
    return next ? [start, ...this.solution(next)] : [];
  }

  /** One entry for each word after the start. */
  review(path: readonly string[]): ReviewedStep[] {
    return path.slice(1).map((word, index) => {
      const from = path[index] as string;
      const lost = this.lostBetween(from, word);
      const next = this.next(from);
      return lost && next && this.lostBetween(from, next) === 0
        ? { word, lost, better: next }
        : { word, lost };
    });
  }

  private lostBetween(from: string, to: string): number | undefined {
    const [before, after] = [this.distance(from), this.distance(to)];
    return before === undefined || after === undefined ? undefined : after - before + 1;
  }
}

/** Paths to a target: for hints, solutions and the review. */
import type { Lexicon } from "./lexicon";

interface Way {
  distance: number;
  /** How many shortest paths there are. */
  count: number;
  /** The total obscurity of the commonest of them. */
  cost: number;
}

export interface ReviewedStep {
  word: string;
  /** Steps lost against par: 0, 1 for going sideways, 2 for going back. Undefined for a dropped word. */
  lost?: number;
  /** A word that would have lost fewer. */
  better?: string;
  /** It lost ground only to keep to well-known words. */
  familiar?: boolean;
}

function search(lexicon: Lexicon, target: string, admits: (word: string) => boolean): Map<string, Way> {
  const ways = new Map<string, Way>([[target, { distance: 0, count: 1, cost: 0 }]]);
  // A Map is walked in the order of insertion, so it serves as the queue.
  for (const [word, here] of ways) {
    for (const neighbour of lexicon.neighbours(word).filter(admits)) {
      const way = ways.get(neighbour) ?? { distance: here.distance + 1, count: 0, cost: Infinity };
      if (way.distance !== here.distance + 1) continue;
      way.count += here.count;
      way.cost = Math.min(way.cost, here.cost + lexicon.obscurity(neighbour));
      ways.set(neighbour, way);
    }
  }
  return ways;
}

export class Routes {
  private readonly any: Map<string, Way>;
  private readonly offerable: Map<string, Way>;
  private readonly familiar: Map<string, Way>;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly target: string,
  ) {
    const gateways = lexicon.target(target)?.gateways ?? [];
    this.any = search(lexicon, target, () => true);
    this.offerable = search(lexicon, target, (word) => lexicon.canShow(word));
    this.familiar = search(
      lexicon,
      target,
      (word) => lexicon.isRecognisable(word) || gateways.includes(word),
    );
  }

  distance(word: string): number | undefined {
    return this.any.get(word)?.distance;
  }

  countShortest(word: string): number {
    return this.any.get(word)?.count ?? 0;
  }

  /** The best word to play after this one: on a way of well-known words, even if that is a step longer. */
  next(word: string): string | undefined {
    const [shortest, familiar] = [this.offerable, this.familiar].map((ways) => this.bestStep(word, ways));
    return (familiar && shortest && familiar.distance <= shortest.distance + 1 ? familiar : shortest)?.word;
  }

  /** The path that hints would give, both ends included. Empty if there is none to show. */
  solution(start: string): string[] {
    if (start === this.target) return [start];
    const next = this.next(start);
    return next ? [start, ...this.solution(next)] : [];
  }

  /** Whether the hints from this word take longer than the shortest path. */
  isLonger(start: string): boolean {
    return this.solution(start).length - 1 > (this.distance(start) ?? Infinity);
  }

  /** One entry for each word after the start. */
  review(path: readonly string[]): ReviewedStep[] {
    return path.slice(1).map((word, index) => {
      const from = path[index] as string;
      const [lost, next] = [this.lostBetween(from, word), this.next(from)];
      if (!lost || !next) return { word, lost };
      const isAsGood = (this.familiar.get(word)?.distance ?? Infinity) < this.solution(next).length;
      return isAsGood || word === next ? { word, lost, familiar: true } : { word, lost, better: next };
    });
  }

  private bestStep(from: string, ways: Map<string, Way>): (Way & { word: string }) | undefined {
    const options = this.lexicon.neighbours(from).flatMap((word) => {
      const way = ways.get(word);
      return way ? [{ ...way, word }] : [];
    });
    return options.sort((a, b) => a.distance - b.distance || a.cost - b.cost)[0];
  }

  private lostBetween(from: string, to: string): number | undefined {
    const [before, after] = [this.distance(from), this.distance(to)];
    return before === undefined || after === undefined ? undefined : after - before + 1;
  }
}

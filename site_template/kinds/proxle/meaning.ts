/** The word vectors, as kinds/proxle/shipping.py writes them. */

import type { MeaningFile } from "./shapes";

export interface Neighbour {
  word: string;
  cosine: number;
}

const ZERO = "h".charCodeAt(0);

export class Meaning {
  readonly answers: string[] = [];
  private readonly common: string[] = [];
  private readonly rows = new Map<string, number>();
  private readonly bases = new Map<string, string>();
  private readonly letters: Uint8Array;
  private readonly dimensions: number;
  private latest?: { word: string; neighbours: Neighbour[] };

  /** `dictionary` is the words of three letters, then four, then five. */
  constructor(
    private readonly file: MeaningFile,
    dictionary: readonly string[],
  ) {
    const edits = file.bases.matchAll(/(\d)(\D*)/g);
    dictionary.forEach((word, index) => {
      const kind = file.kinds[index];
      if (kind === "f") {
        const [, dropped, added] = edits.next().value as RegExpExecArray;
        this.bases.set(word, word.slice(0, word.length - Number(dropped)) + added);
      } else if (kind !== ".") this.rows.set(word, this.rows.size);
      if (kind === "a") this.answers.push(word);
      if (kind === "a" || kind === "c") this.common.push(word);
    });
    this.letters = new TextEncoder().encode(file.vectors);
    this.dimensions = this.letters.length / this.rows.size;
  }

  /** DOG for DOGS. A word that is no form of another is its own base. */
  baseOf(word: string): string {
    return this.bases.get(word) ?? word;
  }

  has(word: string): boolean {
    return this.rows.has(this.baseOf(word));
  }

  relativesOf(word: string): string[] {
    return Object.hasOwn(this.file.relatives, word) ? (this.file.relatives[word] as string).split(" ") : [];
  }

  /** Both words must have a reading. The sums are whole numbers, so the database has this very value. */
  cosine(word: string, other: string): number {
    const [first, second] = [this.startOf(word), this.startOf(other)];
    const { letters, dimensions } = this;
    let [product, firstSquares, secondSquares] = [0, 0, 0];
    for (let at = 0; at < dimensions; at++) {
      const one = (letters[first + at] as number) - ZERO;
      const another = (letters[second + at] as number) - ZERO;
      product += one * another;
      firstSquares += one * one;
      secondSquares += another * another;
    }
    return product / Math.sqrt(firstSquares * secondSquares);
  }

  temperature(cosine: number): number {
    return this.file.thresholds.filter((least) => least <= cosine).length;
  }

  /** Every other common word, the closest first. The list for the latest word is kept. */
  neighbours(word: string): readonly Neighbour[] {
    if (this.latest?.word !== word) {
      const others = this.has(word) ? this.common.filter((other) => other !== word) : [];
      const neighbours = others.map((other) => ({ word: other, cosine: this.cosine(word, other) }));
      neighbours.sort((one, other) => other.cosine - one.cosine || (one.word < other.word ? -1 : 1));
      this.latest = { word, neighbours };
    }
    return this.latest.neighbours;
  }

  /** The place that a word with this cosine takes among the neighbours, from 1. */
  rank(word: string, cosine: number): number {
    return this.neighbours(word).filter((neighbour) => neighbour.cosine > cosine).length + 1;
  }

  private startOf(word: string): number {
    return (this.rows.get(this.baseOf(word)) as number) * this.dimensions;
  }
}

/** A list of words with their clues and meanings, whether a build or a link brought it. */
import type { Alphabet } from "../../../core/alphabet";
import type { Entry, ListFile } from "../shapes";

/** What is written but not played. The build's twin is in reading/text.py. */
export const SILENT_MARKS = /[\s'’ʼ‘.!?¡¿\u00ad\u2010-\u2013-]/g;

/** The letters of each of a phrase's words. Empty if any of it cannot be played. */
export function partsOf(alphabet: Alphabet, spelling: string): string[] {
  const words = spelling.split(/\s+/).filter((word) => word.length > 1 || word.replace(SILENT_MARKS, ""));
  const parts = words.map(
    (word) => alphabet.fold(word) ?? alphabet.fold(word.replace(SILENT_MARKS, "")) ?? "",
  );
  return parts.includes("") ? [] : parts;
}

export const sameText = (a = "", b = ""): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

export class WordList {
  constructor(
    private readonly file: ListFile,
    private readonly alphabet: Alphabet,
  ) {}

  letters(spelling: string): string {
    return partsOf(this.alphabet, spelling).join("");
  }

  /** Undefined for a withdrawn day. */
  on(row: number, track = ""): Entry | undefined {
    return this.file.entries[this.file.days[track]?.[row] ?? -1];
  }

  /** The words of the first so many rows, or else all of them. Each comes once, in its corrected spelling. */
  words(rows?: number, set?: string): Entry[] {
    const { entries, days } = this.file;
    const places = Object.values(days).flatMap((track) => track.slice(0, rows));
    const chosen = rows === undefined ? entries : places.flatMap((place) => entries[place] ?? []);
    const wanted = chosen.filter((entry) => !set || sameText(entry.set, set));
    const corrected = wanted.map((entry) => ({ ...entry, word: entry.respelt ?? entry.word }));
    return [...new Map(corrected.map((entry) => [entry.word.toLowerCase(), entry])).values()];
  }

  sets(rows?: number): string[] {
    const { entries, days } = this.file;
    const places =
      rows === undefined ? [...entries.keys()] : Object.values(days).flatMap((x) => x.slice(0, rows));
    return [...new Set(places.flatMap((place) => entries[place]?.set ?? []))];
  }

  /** For a saved game. One from before a correction, or from an older release, is known only by its letters. */
  find({ answer, spelling, set }: { answer: string; spelling?: string; set?: string }): Entry | undefined {
    const words = [...this.words(undefined, set), ...this.file.entries];
    return (
      words.find(({ word }) => sameText(word, spelling)) ??
      words.find(({ word }) => this.letters(word) === answer)
    );
  }
}

/**
 * A language's letters, looked up in the tables that languages/alphabet.py compiles.
 * In a word, every letter is one character: a letter such as "ch" has a stand-in.
 */

import type { AlphabetData } from "./shapes";

const STAND_INS = /[\ue000-\uf8ff]/g;

export class Alphabet {
  readonly letters: string;
  private readonly steps: [RegExp, Record<string, string>][];
  private readonly standIns: Record<string, string>;
  private readonly spellings = new Map<string, string>();

  constructor(private readonly data: AlphabetData) {
    this.letters = data.letters;
    this.standIns = { ...data.standIns };
    this.steps = data.steps.map(([pattern, table]) => [new RegExp(pattern, "gu"), table]);
    if (this.hasSigns) this.addClusters();
  }

  /** Whether a tile is a letter with any signs, as कि is. */
  get hasSigns(): boolean {
    return this.data.signs.length > 0;
  }

  /** Each letter with signs has a stand-in, in the order of `clusters` in languages/scripts.py. */
  private addClusters(): void {
    const { signs, letters } = this.data;
    const endings = signs.reduce(
      (all, slot) => all.flatMap((start) => ["", ...slot].map((sign) => start + sign)),
      [""],
    );
    const table: Record<string, string> = {};
    let code = 0xe000;
    for (const letter of letters) {
      for (const ending of endings) {
        table[letter + ending] = ending ? String.fromCharCode(code++) : letter;
        if (ending) this.standIns[table[letter + ending] as string] = this.written(letter) + ending;
      }
    }
    this.steps.push([
      new RegExp(`[${letters}]${signs.map((slot) => `[${slot.join("")}]?`).join("")}`, "gu"),
      table,
    ]);
  }

  /** The word as it is played. Undefined if anything in it is no letter. */
  fold(spelling: string): string | undefined {
    const word = this.stepped(spelling);
    return word && word === this.onlyLetters(word) ? word : undefined;
  }

  /** The word after more is typed. What is no letter is left out. */
  append(word: string, typed: string): string {
    return this.onlyLetters(this.stepped(this.written(word) + typed));
  }

  /** Whether this is a letter, or turns one into another: h after c. */
  canType(typed: string): boolean {
    return ["", ...this.letters].some((word) => this.append(word, typed) !== word);
  }

  waitsForMore(typed: string): boolean {
    return this.data.waiting.includes(this.stepped(typed));
  }

  afterDeadKey(typed: string): string {
    return (typed < "\x80" && this.data.afterDeadKey[this.stepped(typed)]) || typed;
  }

  /** With each stand-in replaced by its letter. */
  written(word: string): string {
    return word.replace(STAND_INS, (standIn) => this.standIns[standIn] ?? standIn);
  }

  /** What each tile shows. A word that fills its `length` ends in a final form. */
  tiles(word: string, length = word.length): string[] {
    const { finals, tiles } = this.data;
    return [...word].map(
      (letter, at) =>
        (at > 0 && at === length - 1 && finals[letter]) ||
        tiles[this.letters.indexOf(letter)] ||
        this.written(letter),
    );
  }

  /** For screen readers, which would otherwise try to pronounce a row of tiles. */
  spelled(word: string): string {
    return this.tiles(word).join(" ");
  }

  /** From now on, the words that these play as are spelled so. */
  learn(spellings: readonly string[]): void {
    for (const spelling of spellings) this.spellings.set(this.append("", spelling), spelling);
  }

  /** A word as text: rápido for RAPIDO, once that has been learnt. */
  spelling(word: string): string {
    return this.spellings.get(word) ?? this.written(word);
  }

  /** The same in capitals. */
  shown(word: string): string {
    const spelling = this.spellings.get(word);
    return spelling ? this.capitalised(spelling) : this.tiles(word).join("");
  }

  capitalised(spelling: string): string {
    return [...spelling].map((each) => this.data.capitals[each] ?? each.toUpperCase()).join("");
  }

  private stepped(text: string): string {
    // A stand-in that was typed is no letter.
    const start = text.replace(STAND_INS, "?").normalize("NFD");
    return this.steps.reduce(
      (sofar, [pattern, table]) => sofar.replace(pattern, (x) => table[x] ?? ""),
      start,
    );
  }

  private onlyLetters(text: string): string {
    return [...text].filter((each) => this.letters.includes(each) || each in this.standIns).join("");
  }
}

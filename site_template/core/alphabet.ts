/**
 * A language's letters. The build's twin is languages/alphabet.py.
 * In a word, every letter is one character: a letter such as "ch" has a stand-in.
 */

export interface AlphabetData {
  letters: string;
  /** The letter for each stand-in. */
  standIns: Record<string, string>;
  /** What else can be typed, with the letters that it plays as. */
  folds: Record<string, string>;
  finals: Record<string, string>;
  capitals: Record<string, string>;
}

const APOSTROPHES = /['’ʼʻ‘]/g;

export class Alphabet {
  readonly letters: string;
  /** Every character that some letter is written with. */
  private readonly parts: string;

  constructor(private readonly data: AlphabetData) {
    this.letters = data.letters;
    this.parts = this.written(data.letters);
  }

  /** With each stand-in replaced by its letter. */
  written(word: string): string {
    return word.replace(/[\ue000-\uf8ff]/g, (standIn) => this.data.standIns[standIn] ?? standIn);
  }

  /** What each tile shows. A word that fills its `length` ends in a final form. */
  tiles(word: string, length = word.length): string[] {
    const { finals, capitals } = this.data;
    return [...word].map((character, at) => {
      const letter = this.written(character);
      return (at > 0 && at === length - 1 && finals[letter]) || capitals[letter] || letter.toUpperCase();
    });
  }

  shown(word: string): string {
    return this.tiles(word).join("");
  }

  /** A spelling in capitals, with its accents. ß has no everyday capital, so it stays. */
  capitalised(spelling: string): string {
    return [...spelling]
      .map((each) => this.data.capitals[each] ?? (each === "ß" ? each : each.toUpperCase()))
      .join("");
  }

  /** For screen readers, which would otherwise try to pronounce a row of tiles. */
  spelled(word: string): string {
    return this.tiles(word).join(" ");
  }

  /** The word after more is typed. What is not in the alphabet loses its accent, or else is left out. */
  append(word: string, typed: string): string {
    const { standIns } = this.data;
    const longestFirst = Object.keys(standIns).sort(
      (a, b) => this.written(b).length - this.written(a).length,
    );
    const letters = new RegExp(longestFirst.map((standIn) => standIns[standIn]).join("|") || "(?!)", "g");
    const text = this.written(word) + [...typed.normalize()].map((each) => this.plain(each)).join("");
    return text.replace(
      letters,
      (letter) => longestFirst.find((each) => standIns[each] === letter) as string,
    );
  }

  /** Outside a text field, some systems send a dead key and then the bare letter. In Spanish, n can only mean ñ. */
  afterDeadKey(typed: string): string {
    const bare = this.plain(typed);
    const marked = [...this.letters].filter(
      (letter) => letter !== bare && letter.normalize("NFD")[0] === bare,
    );
    return typed < "\x80" && marked.length === 1 ? (marked[0] as string) : typed;
  }

  private plain(typed: string): string {
    const { capitals, folds } = this.data;
    const lower = Object.keys(capitals).find((letter) => capitals[letter] === typed) ?? typed.toLowerCase();
    const own = lower.replace(APOSTROPHES, this.parts.match(APOSTROPHES)?.[0] ?? "");
    const forms = [folds[own] ?? own, own.normalize("NFD").charAt(0)];
    return forms.find((form) => [...form].every((part) => this.parts.includes(part))) ?? "";
  }
}

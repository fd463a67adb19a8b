/** From keys to letters, and from letters to a row. A space in a row is a placeholder. */
import type { Alphabet } from "./alphabet";

const STRAYS_BEFORE_A_HINT = 3;

/** Follows what is typed, since one letter can take several keys. */
export class Typist {
  private afterDeadKey = false;
  private waiting = "";
  private strays = 0;

  /** `onOtherScript` is called after a few letters in a row that the alphabet lacks. */
  constructor(
    private readonly alphabet: Alphabet,
    private readonly onOtherScript: () => void,
  ) {}

  /** A key that is no character breaks off any letter that was begun. */
  interrupt(isDeadKey = false): void {
    [this.afterDeadKey, this.waiting] = [isDeadKey, ""];
  }

  /** What to add to the word after this character. It is empty if that is nothing, or nothing yet. */
  type(character: string): string {
    const { alphabet } = this;
    const key = this.afterDeadKey ? alphabet.afterDeadKey(character) : character;
    const texts = [this.waiting + key, key];
    const text = texts.find((each) => alphabet.canType(each) || alphabet.waitsForMore(each)) ?? "";
    this.interrupt();
    if (text) this.strays = 0;
    else if (/\p{L}/u.test(key) && ++this.strays % STRAYS_BEFORE_A_HINT === 0) this.onOtherScript();
    if (alphabet.waitsForMore(text)) this.waiting = text;
    return alphabet.canType(text) ? text : "";
  }
}

/**
 * The row after typing. In a full row, the letter takes the first placeholder. Failing that, the row changes
 * only to become a word: Welsh MYNYD and a D make MYNYDD, and MARY_JAN and an E make MARYJANE.
 */
export async function rowAfter(
  alphabet: Alphabet,
  row: string,
  typed: string,
  length: number,
  isWord: (word: string) => Promise<boolean>,
): Promise<string> {
  if (row.length < length) return row.replace(/\S*$/, (end) => alphabet.append(end, typed)).slice(0, length);
  // A sign joins the last tile, even in a full row.
  if (/^\p{M}/u.test(typed)) return row.replace(/\S$/, (end) => alphabet.append(end, typed));
  const filled = row.replace(" ", alphabet.append("", typed)[0] ?? " ");
  const joined = alphabet.append(row.replaceAll(" ", ""), typed);
  if (joined.length !== length || joined === row || (filled !== row && (await isWord(filled)))) return filled;
  return (await isWord(joined)) ? joined : filled;
}

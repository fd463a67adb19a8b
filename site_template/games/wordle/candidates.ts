/** How a guess splits the answers that are still possible. */

const A = "a".charCodeAt(0);
/** How much a large group is feared, beyond the guesses that any group needs. */
const CROWDING = 0.15;

/** Words of one length, laid out for speed: `judge` would allocate for each of millions of pairs. */
export class Candidates {
  private readonly length: number;
  /** For each word and letter of the alphabet, a bit for each slot that holds it. */
  private readonly slots: Uint16Array;
  private readonly colourings: Uint16Array;

  constructor(readonly words: readonly string[]) {
    this.length = (words[0] as string).length;
    this.slots = new Uint16Array(26 * words.length);
    this.colourings = new Uint16Array(words.length);
    words.forEach((word, index) => {
      for (let slot = 0; slot < word.length; slot++) {
        const at = (word.charCodeAt(slot) - A) * words.length + index;
        this.slots[at] = (this.slots[at] as number) | (1 << slot);
      }
    });
  }

  /** Each word's colouring of the guess, as a number. The array is reused by the next call. */
  colour(guess: string): Uint16Array {
    const { colourings, slots } = this;
    colourings.fill(0);
    for (const letter of new Set(guess)) {
      let typed = 0;
      for (let slot = 0; slot < guess.length; slot++) if (guess[slot] === letter) typed |= 1 << slot;
      const row = (letter.charCodeAt(0) - A) * colourings.length;
      const digits = digitsFor(typed);
      for (let index = 0; index < colourings.length; index++) {
        colourings[index] = (colourings[index] as number) + (digits[slots[row + index] as number] as number);
      }
    }
    return colourings;
  }

  /** About how many guesses it takes to find every word once, starting with this one. */
  cost(guess: string): number {
    const colourings = this.colour(guess);
    for (const colouring of colourings) tally[colouring] = (tally[colouring] as number) + 1;
    let total = colourings.length - (tally[3 ** this.length - 1] as number);
    for (const colouring of colourings) {
      if (tally[colouring]) total += groupCost(tally[colouring] as number);
      tally[colouring] = 0;
    }
    return total;
  }

  /** A quick sign of a good guess: its letters are in about half of the words. */
  promise(): (guess: string) => number {
    const count = this.words.length;
    const evenness = Array.from({ length: 26 }, (_, letter) => {
      const holders = this.slots.subarray(letter * count, (letter + 1) * count).filter(Boolean).length;
      return holders * (count - holders);
    });
    return (guess) => {
      let [sum, seen] = [0, 0];
      for (let slot = 0; slot < guess.length; slot++) {
        const letter = guess.charCodeAt(slot) - A;
        if (!(seen & (1 << letter))) sum += evenness[letter] as number;
        seen |= 1 << letter;
      }
      return sum;
    };
  }
}

const tally = new Uint16Array(3 ** 10);
const digitTables = new Map<number, Uint16Array>();

/** For one letter typed in these slots: its base-3 digits against each set of slots that an answer has it in. */
function digitsFor(typed: number): Uint16Array {
  const table =
    digitTables.get(typed) ??
    Uint16Array.from({ length: 1 << 10 }, (_, held) => {
      let [digits, unclaimed] = [0, held & ~typed];
      for (let slot = 0, weight = 1; typed >> slot; slot++, weight *= 3) {
        if (!((typed >> slot) & 1)) continue;
        if ((held >> slot) & 1) digits += 2 * weight;
        else if (unclaimed) [digits, unclaimed] = [digits + weight, unclaimed & (unclaimed - 1)];
      }
      return digits;
    });
  digitTables.set(typed, table);
  return table;
}

/** At best one word of a group takes a guess and the rest take two; large groups rarely go so well. */
export function groupCost(size: number): number {
  return 2 * size - 1 + (size > 2 ? CROWDING * size * Math.log(size / 2) : 0);
}

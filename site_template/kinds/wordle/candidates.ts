/** How a guess splits the answers that are still possible. */

/** How much a large group is feared, beyond the guesses that any group needs. */
const CROWDING = 0.15;
/** What a lost game costs, in guesses. */
const LOSS = 20;
/** With no further guess, one or two: about how many answers a player is sure to tell apart. */
const SURE_AMONG = [0, 1, 4];
/** Up to this length, a letter's digits are looked up rather than worked out. */
const LONGEST_LOOKED_UP = 10;

/** Words of one length, laid out for speed: `judge` would allocate for each of millions of pairs. */
export class Candidates {
  private readonly winning: number;
  /** What one more word adds to the cost of a group of each size. */
  private readonly steps: Float64Array;
  /** For each word and letter of the alphabet, a bit for each slot that holds it. */
  private readonly slots: Uint16Array;
  private readonly colourings: Uint32Array;
  /** The row of `slots` for each letter that the words have, by its character code. Row 0 is empty. */
  private readonly rows = new Uint8Array(1 << 16);

  /** `further` is how many guesses are left after this one. */
  constructor(
    readonly words: readonly string[],
    further = Infinity,
  ) {
    this.winning = 3 ** (words[0] as string).length - 1;
    this.steps = Float64Array.from(
      words,
      (_, size) => groupCost(size + 1, further) - groupCost(size, further),
    );
    if (tally.length <= this.winning) tally = new Uint16Array(this.winning + 1);
    const letters = [...new Set(words.join(""))];
    letters.forEach((letter, index) => {
      this.rows[letter.charCodeAt(0)] = index + 1;
    });
    this.slots = new Uint16Array((letters.length + 1) * words.length);
    this.colourings = new Uint32Array(words.length);
    words.forEach((word, index) => {
      for (let slot = 0; slot < word.length; slot++) {
        const at = (this.rows[word.charCodeAt(slot)] as number) * words.length + index;
        this.slots[at] = (this.slots[at] as number) | (1 << slot);
      }
    });
  }

  /** Each word's colouring of the guess, as a number. The array is reused by the next call. */
  colour(guess: string): Uint32Array {
    const { colourings, slots } = this;
    colourings.fill(0);
    for (let first = 0, done = 0; first < guess.length; first++) {
      if ((done >> first) & 1) continue;
      const letter = guess.charCodeAt(first);
      let typed = 0;
      for (let slot = first; slot < guess.length; slot++)
        if (guess.charCodeAt(slot) === letter) typed |= 1 << slot;
      done |= typed;
      const row = (this.rows[letter] as number) * colourings.length;
      if (guess.length <= LONGEST_LOOKED_UP) addDigits(colourings, digitsFor(typed), slots, row);
      else
        colourings.set(colourings.map((sum, index) => sum + digitsOf(typed, slots[row + index] as number)));
    }
    return colourings;
  }

  /** About how many guesses it takes to find every word once, starting with this one. */
  cost(guess: string): number {
    const colourings = this.colour(guess);
    const { steps, winning } = this;
    let total = colourings.length;
    for (let index = 0; index < colourings.length; index++) {
      total += steps[(tally[colourings[index] as number] as number)++] as number;
    }
    total -= (tally[winning] as number) * (steps[0] as number);
    for (let index = 0; index < colourings.length; index++) tally[colourings[index] as number] = 0;
    return total;
  }

  /** A quick sign of a good guess: its letters are in about half of the words. */
  promise(): (guess: string) => number {
    const count = this.words.length;
    const evenness = Array.from({ length: this.slots.length / count }, (_, letter) => {
      const holders = this.slots.subarray(letter * count, (letter + 1) * count).filter(Boolean).length;
      return holders * (count - holders);
    });
    return (guess) => {
      let sum = 0;
      for (let slot = 0; slot < guess.length; slot++) {
        const isNew = guess.indexOf(guess.charAt(slot)) === slot;
        if (isNew) sum += evenness[this.rows[guess.charCodeAt(slot)] as number] as number;
      }
      return sum;
    };
  }
}

let tally = new Uint16Array(0);
const digitTables = new Array<Uint16Array | undefined>(1 << LONGEST_LOOKED_UP).fill(undefined);

function addDigits(colourings: Uint32Array, digits: Uint16Array, slots: Uint16Array, row: number): void {
  for (let index = 0; index < colourings.length; index++) {
    (colourings[index] as number) += digits[slots[row + index] as number] as number;
  }
}

/** For one letter typed in these slots: its base-3 digits against each set of slots that an answer has it in. */
function digitsFor(typed: number): Uint16Array {
  digitTables[typed] ??= new Uint16Array(1 << LONGEST_LOOKED_UP).map((_, held) => digitsOf(typed, held));
  return digitTables[typed];
}

function digitsOf(typed: number, held: number): number {
  let digits = 0;
  for (let slot = 0, weight = 1, unclaimed = held & ~typed; typed >> slot; slot++, weight *= 3) {
    if (!((typed >> slot) & 1)) continue;
    if ((held >> slot) & 1) digits += 2 * weight;
    else if (unclaimed) {
      digits += weight;
      unclaimed &= unclaimed - 1;
    }
  }
  return digits;
}

/** At best one word of a group takes a guess and the rest take two; large groups rarely go so well, or run out of guesses. */
export function groupCost(size: number, further = Infinity): number {
  const losses = LOSS * Math.max(0, size - (SURE_AMONG[further] ?? size));
  if (size === 0 || further === 0) return losses;
  return losses + 2 * size - 1 + (size > 2 ? CROWDING * size * Math.log(size / 2) : 0);
}

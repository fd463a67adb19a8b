/** How a guess splits the answers that are still possible. */

/** How much a large group is feared, beyond the guesses that any group needs. */
const CROWDING = 0.15;
/** What a lost game costs, in guesses. */
const LOSS = 20;
/** With no further guess, one or two: about how many answers a player is sure to tell apart. */
const SURE_AMONG = [0, 1, 4];
/** Up to this length a colouring fits in 16 bits, so two are added at once. */
const LONGEST_PACKED = 10;
/** A script with signs has thousands of tiles. */
const LETTER_BITS = 13;

type Colourings = Uint16Array | Uint32Array;

let tally = new Uint16Array(0);
/** For each letter, by its character code, a number from 1 that it keeps for good. */
const letterNumbers = new Uint16Array(1 << 16);
let letterCount = 0;

function numberOf(word: string, slot: number): number {
  const code = word.charCodeAt(slot);
  letterNumbers[code] ||= ++letterCount;
  return letterNumbers[code];
}

/** Words of one length, laid out for speed: `judge` would allocate for each of millions of pairs. */
export class Candidates {
  private readonly winning: number;
  /** What one more word adds to the cost of a group of each size. */
  private readonly steps: Float64Array;
  /** For each letter and word, a bit for each slot that holds it. */
  private readonly slots: Uint16Array[] = [];
  /** For each letter, how many of the words have it. */
  private readonly holders = new Uint32Array(1 << LETTER_BITS);
  private readonly colourings: Colourings;
  /** The same memory, in whole 32-bit numbers. */
  private readonly sums: Int32Array;
  /** What a letter typed in some slots adds to each word's colouring. Many guesses share these. */
  private readonly shares = new Map<number, Int32Array>();

  /** `further` is how many guesses are left after this one. */
  constructor(
    readonly words: readonly string[],
    further = Infinity,
  ) {
    const { length } = words[0] as string;
    this.winning = 3 ** length - 1;
    this.steps = new Float64Array(words.length);
    if (tally.length <= this.winning) tally = new Uint16Array(this.winning + 1);
    [this.colourings, this.sums] = this.blank();
    for (let index = 0, before = 0; index < words.length; index++) {
      const cost = groupCost(index + 1, further);
      this.steps[index] = cost - before;
      before = cost;
      for (let slot = 0; slot < length; slot++) {
        const letter = numberOf(words[index] as string, slot);
        this.slots[letter] ??= new Uint16Array(words.length);
        const slots = this.slots[letter];
        if (!slots[index]) (this.holders[letter] as number)++;
        (slots[index] as number) |= 1 << slot;
      }
    }
  }

  /** Each word's colouring of the guess, as a number. The array is reused by the next call. */
  colour(guess: string): Colourings {
    this.sums.fill(0);
    for (let first = 0, done = 0; first < guess.length; first++) {
      const letter = numberOf(guess, first);
      if ((done >> first) & 1 || !this.holders[letter]) continue;
      let typed = 0;
      for (let slot = first; slot < guess.length; slot++)
        if (guess.charCodeAt(slot) === guess.charCodeAt(first)) typed |= 1 << slot;
      done |= typed;
      addTo(this.sums, this.share(letter, typed));
    }
    return this.colourings;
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
    // Whichever is the quicker way to clear it.
    if (winning < 8 * colourings.length) tally.fill(0, 0, winning + 1);
    else for (let index = 0; index < colourings.length; index++) tally[colourings[index] as number] = 0;
    return total;
  }

  /** A quick sign of a good guess: its letters are in about half of the words. */
  promise(guess: string): number {
    let sum = 0;
    for (let slot = 0; slot < guess.length; slot++) {
      let earlier = 0;
      while (guess.charCodeAt(earlier) !== guess.charCodeAt(slot)) earlier++;
      const holders = this.holders[numberOf(guess, slot)] as number;
      if (earlier === slot) sum += holders * (this.words.length - holders);
    }
    return sum;
  }

  private share(letter: number, typed: number): Int32Array {
    const known = this.shares.get((typed << LETTER_BITS) | letter);
    if (known) return known;
    const [[digits, packed], slots] = [this.blank(), this.slots[letter] as Uint16Array];
    fillDigits(digits, slots, typed);
    this.shares.set((typed << LETTER_BITS) | letter, packed);
    return packed;
  }

  private blank(): [Colourings, Int32Array] {
    const count = this.words.length;
    const isPacked = this.winning < 3 ** LONGEST_PACKED;
    const sums = new Int32Array(isPacked ? Math.ceil(count / 2) : count);
    return [new (isPacked ? Uint16Array : Uint32Array)(sums.buffer, 0, count), sums];
  }
}

function addTo(sums: Int32Array, share: Int32Array): void {
  for (let at = 0; at < sums.length; at++) sums[at] = ((sums[at] as number) + (share[at] as number)) | 0;
}

const WEIGHTS = Int32Array.from({ length: 16 }, (_, slot) => 3 ** slot);

/** For one letter typed in these slots: its base-3 digits against the slots that each word has it in. */
function fillDigits(digits: Colourings, slots: Uint16Array, typed: number): void {
  for (let index = 0; index < slots.length; index++) {
    const held = slots[index] as number;
    let sum = 0;
    let unclaimed = held & ~typed;
    for (let rest = held && typed; rest; rest &= rest - 1) {
      const weight = WEIGHTS[31 - Math.clz32(rest & -rest)] as number;
      if (held & rest & -rest) sum += 2 * weight;
      else if (unclaimed) {
        sum += weight;
        unclaimed &= unclaimed - 1;
      }
    }
    digits[index] = sum;
  }
}

/** At best one word of a group takes a guess and the rest take two; large groups rarely go so well, or run out of guesses. */
export function groupCost(size: number, further = Infinity): number {
  const losses = LOSS * Math.max(0, size - (SURE_AMONG[further] ?? size));
  if (size === 0 || further === 0) return losses;
  return losses + 2 * size - 1 + (size > 2 ? CROWDING * size * Math.log(size / 2) : 0);
}

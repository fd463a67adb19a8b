/** The coach: rates each guess by how well it splits the answers that were still possible. */
import { Candidates, groupCost } from "./candidates";
import { objector, type Wordle } from "./rules";

export interface Consultation {
  game: Wordle;
  /** The words that the answer was drawn from. */
  answers: readonly string[];
  /** The everyday words, which are all that the coach suggests. */
  pool: readonly string[];
  /** The best first guess, where the build has worked it out. */
  opener?: string;
}

export interface Advice {
  guess: string;
  before: number;
  after: number;
  /** 100 for the best guess, 0 for one that could teach nothing. */
  skill: number;
  /** The share of the possible answers that would have left more, from 0 to 100. Ties count half. */
  luck: number;
  best: string;
}

/** Colourings worked out for one game. Each turn may spend a third of what is left. */
const BUDGET = 2_700_000;
const FEWEST_TRIED = 20;
/** Trying a guess costs about this many colourings, however few answers are left. */
const OVERHEAD = 40;
/** Costs this close differ only by rounding. */
const TIE = 1e-6;

/** The guess with the lowest cost, among the possible answers and as much of the pool as the budget allows. */
export function bestGuess(candidates: Candidates, pool: readonly string[], budget = BUDGET / 3): string {
  const left = candidates.words;
  if (left.length <= 2) return left[0] as string;
  const affordable = Math.max(FEWEST_TRIED, Math.floor(budget / (left.length + OVERHEAD)));
  let options = left.concat(pool);
  if (options.length > affordable)
    options = [...left.slice(0, affordable / 2), ...mostPromising(candidates, options, affordable)];
  let [best, lowest] = ["", Infinity];
  for (const guess of options) {
    const cost = candidates.cost(guess);
    if (cost < lowest - TIE) [best, lowest] = [guess, cost];
  }
  return best;
}

function mostPromising(candidates: Candidates, words: readonly string[], count: number): string[] {
  // Each number holds a word's promise and its place, so that they sort natively: the best first, then the earliest.
  const ranked = new Float64Array(words.length);
  for (let at = 0; at < words.length; at++)
    ranked[at] = at - words.length * (1 + candidates.promise(words[at] as string));
  const placeOf = (rank: number): number => (words.length + (rank % words.length)) % words.length;
  return Array.from(ranked.sort().subarray(0, count), (rank) => words[placeOf(rank)] as string);
}

export function review({ game, answers, pool, opener }: Consultation): Advice[] {
  let left = answers.includes(game.answer) ? answers : [...answers, game.answer];
  let [budget, allowed] = [BUDGET, pool];
  return game.guesses.map((guess, turn) => {
    const objects = objector({ ...game, guesses: game.guesses.slice(0, turn) });
    if (game.difficulty) allowed = allowed.filter((word) => !objects(word));
    const further = game.limit - turn - 1;
    const candidates = new Candidates(left, further);
    const searched = turn > 0 || !opener;
    // On the last guess, every possible answer is as good, and the true one says most.
    const suggested =
      further === 0 ? game.answer : searched ? bestGuess(candidates, allowed, budget / 3) : opener;
    if (searched) budget -= Math.min(budget / 3, (left.length + OVERHEAD) * allowed.length);

    const [cost, lowest, highest] = [
      candidates.cost(guess),
      candidates.cost(suggested),
      left.length + groupCost(left.length, further),
    ];
    const colourings = Array.from(candidates.colour(guess));
    const actual = colourings[left.indexOf(game.answer)];
    const before = left.length;
    left = left.filter((_, index) => colourings[index] === actual);
    return {
      guess,
      before,
      after: guess === game.answer ? 0 : left.length,
      skill:
        cost <= lowest + TIE ? 100 : Math.min(99, Math.round((100 * (highest - cost)) / (highest - lowest))),
      luck: luck(colourings, actual as number, 3 ** guess.length - 1),
      best: cost <= lowest + TIE ? guess : suggested,
    };
  });
}

function luck(colourings: readonly number[], actual: number, winning: number): number {
  const sizes = new Map<number, number>();
  for (const colouring of colourings) sizes.set(colouring, (sizes.get(colouring) ?? 0) + 1);
  const remaining = (colouring: number): number =>
    colouring === winning ? 0 : (sizes.get(colouring) as number);
  const beaten = colourings.reduce(
    (sum, other) => sum + (Math.sign(remaining(other) - remaining(actual)) + 1) / 2,
    0,
  );
  return Math.round((100 * beaten) / colourings.length);
}

/** Runs in the page, where the CPU can be slowed: a worker would escape the throttle. */
import { judge } from "../site_template/core/clues";
import { Candidates } from "../site_template/kinds/wordle/candidates";
import { bestGuess, review } from "../site_template/kinds/wordle/coach";

/** How many guesses the coach's own strategy takes for each answer. */
function guessesNeeded(answers: string[], pool: string[]): number[] {
  const follow = (left: string[], guess: string, turn: number): number[] => {
    const groups = new Map<string, string[]>();
    for (const word of left) {
      const colours = judge(guess, word).join();
      groups.set(colours, [...(groups.get(colours) ?? []), word]);
    }
    return [...groups.values()].flatMap((group) =>
      group[0] === guess ? turn : follow(group, bestGuess(new Candidates(group), pool), turn + 1),
    );
  };
  return follow(answers, bestGuess(new Candidates(answers), pool, Infinity), 1);
}

function reviewMilliseconds(consultation: Parameters<typeof review>[0]): number {
  const started = performance.now();
  review(consultation);
  return performance.now() - started;
}

Object.assign(globalThis, { guessesNeeded, reviewMilliseconds });

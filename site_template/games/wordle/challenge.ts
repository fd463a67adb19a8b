/** A puzzle as a code for a link. It hides the word from a glance, not from a determined reader. */
import { is } from "valibot";
import { DIFFICULTIES, LIMITS, type Puzzle, rules } from "./rules";

const RADIX = 36;

/** Shifts every character by a stream that the check digits seed, so that similar words look unrelated. */
function shifted(text: string, seed: number, direction: 1 | -1): string {
  let state = seed + 1;
  return text.replace(/./g, (character) => {
    state = (state * 7919 + 104_729) % 65_521;
    return ((Number.parseInt(character, RADIX) + RADIX + direction * (state % RADIX)) % RADIX).toString(
      RADIX,
    );
  });
}

function checksum(text: string): number {
  return [...text].reduce((sum, character) => (sum * 37 + character.charCodeAt(0)) % 46_649, 7);
}

export function encodeChallenge({ answer, limit, difficulty = "normal" }: Puzzle): string {
  const plain = `${LIMITS.indexOf(limit)}${DIFFICULTIES.indexOf(difficulty)}${answer}`;
  const check = checksum(plain);
  // The first character is the format's version.
  return `1${check.toString(RADIX).padStart(3, "0")}${shifted(plain, check, 1)}`;
}

/** Undefined for a code that was mangled or cut short. */
export function decodeChallenge(code: string): Puzzle | undefined {
  if (!/^1[0-9a-z]{9,15}$/.test(code)) return undefined;
  const plain = shifted(code.slice(4), Number.parseInt(code.slice(1, 4), RADIX), -1);
  const puzzle = {
    answer: plain.slice(2),
    limit: LIMITS[Number(plain[0])],
    difficulty: DIFFICULTIES[Number(plain[1])],
  };
  return is(rules.puzzle, puzzle) && encodeChallenge(puzzle) === code ? puzzle : undefined;
}

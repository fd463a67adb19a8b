/** A puzzle as a code for a link. It hides the word from a glance, not from a determined reader. */
import { is } from "valibot";
import { DIFFICULTIES, LIMITS, type Puzzle, rules } from "./rules";

const RADIX = 36;
/**
 * Version 1 has the letters a to z as they are, and its limit as a place in LIMITS. Version 2 has any letter, as this
 * many digits. Version 3 has the limit itself, too.
 */
const DIGITS = 4;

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
  const version = LIMITS.includes(limit) ? (/[^a-z]/.test(answer) ? 2 : 1) : 3;
  const digits = (letter: string): string => letter.charCodeAt(0).toString(RADIX).padStart(DIGITS, "0");
  const word = version === 1 ? answer : [...answer].map(digits).join("");
  const plain = `${version === 3 ? limit.toString(RADIX) : LIMITS.indexOf(limit)}${DIFFICULTIES.indexOf(difficulty)}${word}`;
  const check = checksum(plain);
  return `${version}${check.toString(RADIX).padStart(3, "0")}${shifted(plain, check, 1)}`;
}

export function challengeQuery(puzzle: Puzzle): string {
  return `challenge=${encodeChallenge(puzzle)}${puzzle.theme ? `&theme=${puzzle.theme}` : ""}`;
}

/** Undefined for a code that was mangled or cut short. */
export function decodeChallenge(code: string): Puzzle | undefined {
  if (!/^[123][0-9a-z]{7,65}$/.test(code)) return undefined;
  const plain = shifted(code.slice(4), Number.parseInt(code.slice(1, 4), RADIX), -1);
  const letter = (digits: string): string => String.fromCharCode(Number.parseInt(digits, RADIX));
  const puzzle = {
    answer: code[0] === "1" ? plain.slice(2) : plain.slice(2).replace(/.{4}/g, letter),
    limit: code[0] === "3" ? Number.parseInt(plain.charAt(0), RADIX) : LIMITS[Number(plain[0])],
    difficulty: DIFFICULTIES[Number(plain[1])],
  };
  return is(rules.puzzle, puzzle) && encodeChallenge(puzzle) === code ? puzzle : undefined;
}

/** Wordle's colours. A space is an empty slot, and is never judged. */

export type Clue = "correct" | "present" | "absent";

const STRENGTH: readonly (Clue | undefined)[] = ["absent", "present", "correct"];
const SQUARES = { correct: "🟩", present: "🟨", absent: "⬛" };

/** Each letter of the answer is claimed once: by a letter in its place first, then from the left. */
export function judge(guess: string, answer: string): (Clue | undefined)[] {
  const unclaimed = [...answer].filter((letter, slot) => letter !== guess[slot]);
  return [...guess].map((letter, slot) => {
    if (letter === " ") return undefined;
    if (letter === answer[slot]) return "correct";
    const at = unclaimed.indexOf(letter);
    if (at < 0) return "absent";
    unclaimed.splice(at, 1);
    return "present";
  });
}

/** The strongest clue that each letter has had. */
export function knownLetters(guesses: readonly string[], answer: string): Map<string, Clue> {
  const known = new Map<string, Clue>();
  for (const guess of guesses) {
    judge(guess, answer).forEach((clue, slot) => {
      const letter = guess.charAt(slot);
      if (clue && STRENGTH.indexOf(clue) > STRENGTH.indexOf(known.get(letter))) known.set(letter, clue);
    });
  }
  return known;
}

/** A row for a share text. */
export function squares(clues: readonly (Clue | undefined)[]): string {
  return clues.map((clue) => (clue ? SQUARES[clue] : "▫️")).join("");
}

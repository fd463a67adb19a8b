/** From pasted text to a class's results. Every figure comes from replaying the games. */
import { GIVE_UP } from "../../../core/rules";
import { decodeHandIn, type HandedGame, type HandIn, outcomeOf } from "../lists/hand-in";

const WRONG_GUESSES_SHOWN = 3;

export interface Attempt {
  word: string;
  won: boolean;
  guesses: string[];
  /** 1 for this pupil's first game of this word. */
  number: number;
}

export interface Pupil {
  name: string;
  attempts: Attempt[];
}

export interface ClassResults {
  title: string;
  pupils: Pupil[];
}

/** Each code in the text, also if a mail program has wrapped or quoted it. One that has lost its end is empty. */
export function codesIn(text: string): string[] {
  const pieces = text.split(/(?=\bwwr\de)/).filter((piece) => /^wwr\de/.test(piece));
  return pieces.map(
    (piece) =>
      /^wwr[\w-]+_wwr/.exec(piece)?.[0] ?? /^wwr[\w-]+?_wwr/.exec(piece.replace(/[\s>]/g, ""))?.[0] ?? "",
  );
}

/** A game counts once, however many of a pupil's codes hold it. */
export async function tally(
  codes: readonly string[],
): Promise<{ lists: ClassResults[]; unreadable: number }> {
  const decoded = await Promise.all(codes.map(decodeHandIn));
  const lists = grouped(
    decoded.flatMap((each) => each ?? []),
    (each) => each.list,
  ).map((handIns) => {
    const pupils = grouped(handIns, ({ pupil, device }) => `${device} ${pupil.toLowerCase()}`).map(pupilOf);
    const named = pupils.map((pupil, at) => {
      const namesakes = pupils
        .slice(0, at)
        .filter(({ name }) => name.toLowerCase() === pupil.name.toLowerCase());
      return namesakes.length ? { ...pupil, name: `${pupil.name} (${namesakes.length + 1})` } : pupil;
    });
    return {
      title: (handIns.at(-1) as HandIn).title,
      pupils: named.sort((a, b) => a.name.localeCompare(b.name)),
    };
  });
  return { lists, unreadable: decoded.filter((each) => !each).length };
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) groups.set(keyOf(item), [...(groups.get(keyOf(item)) ?? []), item]);
  return [...groups.values()];
}

function pupilOf(handIns: HandIn[]): Pupil {
  const standIns = new Map(handIns.flatMap((each) => Object.entries(each.standIns)));
  const written = (guess: string): string =>
    [...guess].map((letter) => standIns.get(letter) ?? letter).join("");
  const games = new Map<string, HandedGame>();
  for (const handIn of [...handIns].sort((a, b) => a.at - b.at)) {
    for (const same of grouped(handIn.games, (game) => JSON.stringify(game))) {
      for (const [nth, game] of same.entries()) games.set(JSON.stringify([nth, game]), game);
    }
  }
  const attempts = grouped([...games.values()], (game) => game.spelling).flatMap((ofOneWord) =>
    ofOneWord.map((game, at) => ({
      word: game.spelling,
      won: Boolean(outcomeOf(game)?.won),
      guesses: game.moves.filter((move) => move !== GIVE_UP).map(written),
      number: at + 1,
    })),
  );
  return { name: (handIns[0] as HandIn).pupil, attempts };
}

export interface WordResult {
  word: string;
  played: number;
  missed: number;
  /** Of those who solved it. */
  meanGuesses?: number;
  wrongGuesses: [guess: string, pupils: number][];
}

export function meanGuesses(attempts: readonly Attempt[]): number | undefined {
  const won = attempts.filter((attempt) => attempt.won);
  return won.length ? won.reduce((sum, { guesses }) => sum + guesses.length, 0) / won.length : undefined;
}

/** By each pupil's first game of a word: the most missed first, and then the slowest. */
export function hardestWords(pupils: readonly Pupil[]): WordResult[] {
  const firsts = pupils.flatMap(({ attempts }) => attempts.filter(({ number }) => number === 1));
  const words = grouped(firsts, ({ word }) => word).map((attempts) => {
    const wrong = grouped(
      attempts.flatMap(({ won, guesses }) => [...new Set(won ? guesses.slice(0, -1) : guesses)]),
      String,
    );
    wrong.sort((a, b) => b.length - a.length);
    return {
      word: (attempts[0] as Attempt).word,
      played: attempts.length,
      missed: attempts.filter(({ won }) => !won).length,
      meanGuesses: meanGuesses(attempts),
      wrongGuesses: wrong
        .slice(0, WRONG_GUESSES_SHOWN)
        .map((same): [string, number] => [same[0] as string, same.length]),
    };
  });
  return words.sort(
    (a, b) => b.missed / b.played - a.missed / a.played || Number(b.meanGuesses) - Number(a.meanGuesses),
  );
}

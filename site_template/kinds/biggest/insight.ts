/** What a round could have given, set against the player's word. */
import leven from "leven";
import type { Words } from "../../core/dictionary";
import type { Round } from "./catalogue";

/** A word counts as the longest if at most this many, which may not be shown, are longer. */
const AMONG_THE_LONGEST = 20;

export interface Insight {
  answers: number;
  longest?: string;
  /** The length of the longest answer, if none of the longest may be shown. */
  unshown?: number;
  longestEveryday?: string;
  /** How many answers are longer than the player's word. */
  longer: number;
  didYouMean?: string;
}

interface Answer {
  word: string;
  everyday: boolean;
  offerable: boolean;
}

/** Longest first; among equals, everyday words first. */
export function answersTo(round: Round, dictionary: readonly Words[]): Answer[] {
  const answers: Answer[] = [];
  for (const words of dictionary) {
    words.list.forEach((word, index) => {
      if (round.missing(word)) return;
      answers.push({ word, everyday: words.isEveryday(index), offerable: words.isOfferable(index) });
    });
  }
  return answers.sort((a, b) => b.word.length - a.word.length || Number(b.everyday) - Number(a.everyday));
}

/** Two neighbouring letters in each other's place are one slip. */
function slipsBetween(typed: string, word: string): number {
  const at = [...typed].findIndex((letter, place) => letter !== word[place]);
  const swapped = typed.slice(0, at) + typed.charAt(at + 1) + typed.charAt(at) + typed.slice(at + 2);
  return Math.min(leven(typed, word), 1 + leven(swapped, word));
}

function nearest(typed: string, answers: readonly Answer[]): string | undefined {
  const slips = typed.length < 6 ? 1 : 2;
  const near = answers
    .filter(({ word }) => Math.abs(word.length - typed.length) <= slips)
    .map((answer) => ({ ...answer, distance: slipsBetween(typed, answer.word) }))
    .filter(({ distance }) => distance <= slips);
  return near.sort((a, b) => a.distance - b.distance || Number(b.everyday) - Number(a.everyday))[0]?.word;
}

export function insight(round: Round, dictionary: readonly Words[], typed: string): Insight {
  const answers = answersTo(round, dictionary);
  const showable = answers.filter(({ offerable }) => offerable);
  const missed = typed !== "" && !answers.some(({ word }) => word === typed);
  const most = answers[AMONG_THE_LONGEST]?.word.length ?? 0;
  const longest = showable.find(({ word }) => word.length >= most)?.word;
  return {
    answers: answers.length,
    longest,
    unshown: longest ? undefined : answers[0]?.word.length,
    longestEveryday: showable.find(({ everyday }) => everyday)?.word,
    longer: answers.filter(({ word }) => word.length > typed.length).length,
    didYouMean: missed ? nearest(typed, showable) : undefined,
  };
}

/** A pupil's games as a code for their teacher. It holds moves, not scores: those come from replaying them. */
import * as v from "valibot";
import { decode, encode } from "../../../core/code";
import { replay } from "../../../core/rules";
import { rules } from "../rules";

const VERSION = 1;
const MOST_BYTES = 400_000;

export interface HandedGame {
  spelling: string;
  answer: string;
  limit: number;
  moves: string[];
}

export interface HandIn {
  list: string;
  title: string;
  pupil: string;
  device: string;
  /** When its latest game ended, in minutes since 1970. */
  at: number;
  /** How to write the letters that are played as other characters. */
  standIns: Record<string, string>;
  games: HandedGame[];
}

const text = (longest: number) => v.pipe(v.string(), v.maxLength(longest));
const Packed = v.tuple([
  text(60),
  text(120),
  v.pipe(text(60), v.minLength(1)),
  text(10),
  v.number(),
  v.record(text(1), text(12)),
  v.array(v.tuple([text(300), text(15), v.number(), text(1000)])),
]);

/** Both ends are marked, so that it can be found in a chat or a mail. */
export async function encodeHandIn({
  list,
  title,
  pupil,
  device,
  at,
  standIns,
  games,
}: HandIn): Promise<string> {
  const packed = games.map(({ spelling, answer, limit, moves }) => [
    spelling,
    answer,
    limit,
    moves.join(" "),
  ]);
  return `wwr${VERSION}${await encode([list, title, pupil, device, at, standIns, packed])}_wwr`;
}

/** Undefined unless it is whole, and each of its games is a finished game by the rules. */
export async function decodeHandIn(code: string): Promise<HandIn | undefined> {
  const parsed = v.safeParse(Packed, await decode(code.slice(4, -4), MOST_BYTES).catch(() => undefined));
  if (!parsed.success || Number(code[3]) !== VERSION) return undefined;
  const [list, title, pupil, device, at, standIns, packed] = parsed.output;
  const games = packed.map(([spelling, answer, limit, moves]) => ({
    spelling,
    answer,
    limit,
    moves: moves.split(" "),
  }));
  return games.every(outcomeOf) ? { list, title, pupil, device, at, standIns, games } : undefined;
}

export function outcomeOf({ answer, limit, moves }: HandedGame): { won: boolean; score: number } | undefined {
  const state = replay(rules, { answer, limit }, moves);
  return state && rules.result(state);
}

/** Statistics, always derived from the log of finished games. */
import { addDays, type Day, daysBetween } from "./calendar";
import { dayOf, type Finished } from "./saving/play";

export interface Streaks {
  streak: number;
  bestStreak: number;
}

export interface Totals {
  played: number;
  winRate: number;
}

export function totals(games: readonly Finished[]): Totals {
  const wins = games.filter((game) => game.result.won).length;
  return { played: games.length, winRate: games.length && Math.round((100 * wins) / games.length) };
}

/** Runs of days whose puzzle was won on the day. An excused day breaks no run; nor does an unplayed today. */
export function dayStreaks(
  games: readonly Finished[],
  today: Day,
  isExcused: (day: Day) => boolean,
): Streaks {
  const dailies = games.filter((game) => game.mode === "daily");
  const won = new Set(dailies.flatMap((game) => (game.result.won && dayOf(game.id)) || []));
  const joined = (earlier: Day, later: Day): boolean => {
    const apart = daysBetween(earlier, later);
    for (let step = 1; step < apart; step++) if (!isExcused(addDays(earlier, step))) return false;
    return true;
  };
  let [run, bestStreak] = [0, 0];
  let last: Day | undefined;
  for (const day of [...won].sort()) {
    run = last && joined(last, day) ? run + 1 : 1;
    bestStreak = Math.max(bestStreak, run);
    last = day;
  }
  const lostToday = !won.has(today) && dailies.some((game) => game.id.startsWith(today));
  return { streak: last && joined(last, today) && !lostToday ? run : 0, bestStreak };
}

/** Runs of wins, game after game. The games are oldest first. */
export function winStreaks(games: readonly Finished[]): Streaks {
  let [streak, bestStreak] = [0, 0];
  for (const { result } of games) {
    streak = result.won ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return { streak, bestStreak };
}

export interface Bar {
  label: string;
  count: number;
  /** The game on screen falls in this bar. */
  current: boolean;
}

/** Counts wins by score. `floors` are the bars' lowest scores, rising; the first bar takes any below. */
export function histogram(
  games: readonly Finished[],
  floors: readonly number[],
  label: (floor: number, next: number | undefined) => string,
  currentId?: string,
): Bar[] {
  return floors.map((floor, index) => {
    const next = floors[index + 1];
    const wins = games.filter(
      ({ result }) =>
        result.won && (index === 0 || result.score >= floor) && result.score < (next ?? Infinity),
    );
    return {
      label: label(floor, next),
      count: wins.length,
      current: wins.some(({ id }) => id === currentId),
    };
  });
}

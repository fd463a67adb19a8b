import { expect, test } from "vitest";
import { Log } from "../../site_template/core/saving/log";
import { dayStreaks, histogram, totals } from "../../site_template/core/statistics";
import { dayStatus, streaksOn } from "../../site_template/core/status";
import { fakeStorage, storeOn } from "./storage";

const game = (day: number, won = true, mode = "daily", score = 0) => ({
  id: `2027-01-${String(day).padStart(2, "0")}`,
  ...{ mode, puzzle: null, moves: [], at: 0, result: { won, score } },
});
function logOf(...plays) {
  const log = new Log(storeOn(fakeStorage()), "game");
  for (const play of plays) log.put(play);
  return log;
}
const streaks = (games, today: number, withdrawn: number[] = []) =>
  Object.values(dayStreaks(games, game(today).id, (day) => withdrawn.some((n) => game(n).id === day)));

test("wins on days running make a streak, and a day between breaks it", () => {
  expect(streaks([game(1), game(2), game(3)], 3)).toEqual([3, 3]);
  expect(streaks([game(1), game(3)], 3)).toEqual([1, 1]);
  expect(streaks([], 3)).toEqual([0, 0]);
});

test("a streak lasts until today is lost or missed", () => {
  expect(streaks([game(1), game(2)], 3)).toEqual([2, 2]);
  expect(streaks([game(1), game(2), game(3, false)], 3)).toEqual([0, 2]);
  expect(streaks([game(1), game(2)], 4)).toEqual([0, 2]);
});

test("archive games neither mend nor break a streak", () => {
  expect(streaks([game(1), game(2, true, "archive"), game(3)], 3)).toEqual([1, 1]);
  expect(streaks([game(2), game(3), { ...game(3, false, "practice"), id: "x" }], 3)).toEqual([2, 2]);
});

test("a streak survives withdrawn days", () => {
  expect(streaks([game(1), game(4)], 6, [2, 3, 5])).toEqual([2, 2]);
  const oneLengthWithdrawn = { first: "2027-01-01", length: 9, withdrawn: { 4: [], 5: [1] } };
  expect(streaksOn(logOf(game(1), game(3)), oneLengthWithdrawn, game(3).id).streak).toBe(2);
});

test("a streak survives days off, but not a missed day beside them", () => {
  const calendar = { first: "2027-01-01", length: 9, pattern: "1001111", withdrawn: { "": [] } };
  expect(streaksOn(logOf(game(1)), calendar, game(4).id).streak).toBe(1);
  expect(streaksOn(logOf(game(1), game(4)), calendar, game(4).id).streak).toBe(2);
  expect(streaksOn(logOf(game(1), game(5)), calendar, game(5).id).streak).toBe(1);
});

test("a daily that was begun yesterday keeps the streak for as long as it counts", () => {
  const calendar = { first: "2027-01-01", length: 9, withdrawn: { "": [] } };
  const log = logOf(game(1), game(2), { ...game(3), result: undefined });
  expect([4, 5].map((today) => streaksOn(log, calendar, game(today).id).streak)).toEqual([2, 0]);
});

test("totals and the histogram count every finished game", () => {
  const games = [game(1, true, "daily", 0), game(2, true, "archive", 9), game(3, false)];
  expect(totals(games)).toEqual({ played: 3, winRate: 67 });
  expect(totals([])).toEqual({ played: 0, winRate: 0 });
  expect(histogram(games, [1, 2, 3], (floor, next) => `${floor}${next ? "" : "+"}`, game(2).id)).toEqual([
    { label: "1", count: 1, current: false },
    { label: "2", count: 0, current: false },
    { label: "3+", count: 1, current: true },
  ]);
});

test("a day's status comes from its save", () => {
  const log = logOf(game(1), game(2, false), { ...game(3), result: undefined });
  const calendar = { first: "2027-01-01", length: 9, withdrawn: { "": [0, 3] } };
  const statuses = [1, 2, 3, 4, 5].map((day) => dayStatus(log, calendar, game(day).id));
  expect(statuses).toEqual(["won", "lost", "playing", "withdrawn", "new"]);
});

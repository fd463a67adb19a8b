/** What an import promises, between any devices and in any order. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportBackup, importBackup } from "../../site_template/core/saving/backup";
import { Log } from "../../site_template/core/saving/log";
import { fakeStorage, storeOn } from "./storage";

const IDS = ["2027-01-05", "2027-01-06"];
const GAMES = ["low", "high"];

const save = fc.record(
  {
    mode: fc.constantFrom("daily", "archive"),
    puzzle: fc.constantFrom("one", "one", "other"),
    moves: fc.array(fc.constantFrom("a", "b"), { maxLength: 3 }),
    at: fc.nat(2),
    result: fc.record({ won: fc.boolean(), score: fc.nat(2) }, { noNullPrototype: true }),
  },
  { requiredKeys: ["mode", "puzzle", "moves", "at"] },
);
const saves = fc.array(fc.tuple(fc.constantFrom(...GAMES), fc.constantFrom(...IDS), save), { size: "small" });

function device(plays) {
  const store = storeOn(fakeStorage());
  for (const [game, id, play] of plays) new Log(store, game).put({ id, ...play });
  return store;
}

const copyOf = (store) => after(device([]), store);
const get = (store, game, id) => new Log(store, game).get(id);
const everyPuzzle = GAMES.flatMap((game) => IDS.map((id) => [game, id]));
const wins = (store) =>
  everyPuzzle.map((key) => get(store, ...key)).map((play) => (play?.result?.won ? play : null));

function after(store, ...others) {
  for (const other of others) importBackup(store, exportBackup(other), ["high"]);
  return store;
}

const holds = (check) =>
  fc.assert(
    fc.property(saves, saves, saves, (...each) => void check(...each.map(device))),
    { numRuns: 1000 },
  );

describe("an import", () => {
  test("keeps every win, with the best score, and every day that was won on the day", () =>
    holds((...devices) => {
      const merged = after(copyOf(devices[0]), ...devices.slice(1));
      for (const [game, id] of everyPuzzle) {
        const won = devices.map((each) => get(each, game, id)).filter((play) => play?.result?.won);
        const kept = get(merged, game, id);
        expect(Boolean(kept?.result?.won)).toBe(won.length > 0);
        if (!won.length) continue;
        const scores = won.map(({ result }) => result.score);
        expect(kept.result.score).toBe(game === "high" ? Math.max(...scores) : Math.min(...scores));
        expect(kept.mode === "daily").toBe(won.some(({ mode }) => mode === "daily"));
        expect(won.map((play) => ({ ...play, mode: kept.mode }))).toContainEqual(kept);
      }
    }));

  test("gives the same wins in either direction, and in any order or grouping", () =>
    holds((a, b, c) => {
      const expected = wins(after(copyOf(a), b, c));
      expect(wins(after(copyOf(c), b, a))).toEqual(expected);
      expect(wins(after(copyOf(b), after(copyOf(c), a)))).toEqual(expected);
    }));

  test("changes nothing the second time", () =>
    holds((a, b) => {
      const once = exportBackup(after(a, b));
      expect(importBackup(a, exportBackup(b), ["high"])).toMatchObject({ imported: 0, improved: 0 });
      expect(exportBackup(a)).toBe(once);
    }));

  test("never reopens a finished game, and ends a live one only by a win or by its own moves", () =>
    holds((a, b) => {
      const merged = after(copyOf(a), b);
      for (const key of everyPuzzle) {
        const [before, now] = [get(a, ...key), get(merged, ...key)];
        if (!before) expect(now).toEqual(get(b, ...key));
        else if (before.result) expect(now.result).toBeDefined();
        else if (!now.result?.won) expect(now.moves.slice(0, before.moves.length)).toEqual(before.moves);
      }
    }));

  const won = (score) => ({ won: true, score });
  const LOST = { won: false, score: 0 };
  test.each([
    ["an abandoned daily", ["daily", "a"], ["archive", "bb", won(2)], "improved"],
    ["an archive win", ["archive", "bb", won(2)], ["daily", "a", LOST], "kept"],
    ["a lower score", ["daily", "a", won(18)], ["daily", "b", won(77)], "improved"],
    ["a higher score", ["daily", "b", won(77)], ["daily", "a", won(18)], "kept"],
    ["a live game", ["daily", "a"], ["daily", "b", LOST], "kept"],
    ["the same game, earlier", ["daily", "a"], ["daily", "ab", LOST], "imported"],
    ["the same game, later", ["daily", "ab", won(2)], ["daily", "a"], undefined],
  ])("says what it chose when this device has %s", (_, here, there, way) => {
    const [ours, theirs] = [here, there].map(([mode, moves, result]) =>
      device([["high", IDS[0], { mode, puzzle: 1, moves: [...moves], at: 1, result }]]),
    );
    const counts = importBackup(ours, exportBackup(theirs), ["high"]);
    expect(Object.keys(counts).filter((name) => counts[name])).toEqual(way ? [way] : []);
  });
});

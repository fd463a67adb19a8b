import fc from "fast-check";
import { expect, test } from "vitest";
import { Words } from "../../../site_template/core/dictionary";
import { replay } from "../../../site_template/core/rules";
import { Catalogue } from "../../../site_template/kinds/biggest/catalogue";
import { EMPTY, edit, without, withTyped } from "../../../site_template/kinds/biggest/editor";
import { insight } from "../../../site_template/kinds/biggest/insight";
import { rules, SKIP, verdictMove } from "../../../site_template/kinds/biggest/rules";
import { bestPoints, rankText, shareLines } from "../../../site_template/kinds/biggest/wording";
import { speak } from "../../core/language";
import { play, tiers } from "../../core/support";

speak("en", "biggest");

const row = (id, kind, tier) => [
  id,
  "that starts with HI",
  ["hi.*", "[^z]*"],
  ["Start HI", "No Z"],
  "hi",
  "z",
  [],
  kind,
  tier,
];
const catalogue = new Catalogue({ rounds: [row(1, "a", 1), row(2, "a", 2), row(3, "b", 2), row(4, "a", 3)] });
const entries = {
  hibernacula: ".",
  highlights: "e",
  hillbillies: "b",
  hills: "e",
  hilly: "a",
  hilts: ".",
  house: "a",
};
const dictionary = [
  new Words({ words: `#${Object.keys(entries).join("#")}`, tiers: tiers(Object.values(entries).join("")) }),
];
const found = (word) => insight(catalogue.round(1), dictionary, word);
const typed = (...keys) =>
  keys.reduce(
    (draft, key) =>
      key.length > 1 ? edit(draft, key) : withTyped(draft, draft.text.slice(0, draft.cursor) + key, "z"),
    EMPTY,
  );

test("the dictionary is consulted only at the end, and valid words score their length", () => {
  const run = play(rules, [1, 2, 3], "hills", "hixqz", SKIP);
  expect(rules.result(run)).toBeUndefined();
  const judged = rules.step(
    run,
    verdictMove(run, (word) => word in entries),
  );
  expect(rules.result(judged)).toEqual({ won: true, score: 5 });
  expect(rules.result(play(rules, [1], SKIP, "=0"))).toEqual({ won: false, score: 0 });
});

test.each([[[""]], [["=1"]], [["a".repeat(31)]], [["hi", "hi"]], [["hi", "=11"]]])(
  "%j is no game",
  (moves) => {
    expect(replay(rules, [1], moves)).toBeUndefined();
  },
);

test("a round says the first thing that is missing", () => {
  expect(["house", "hiz", "hixq"].map(catalogue.round(1).missing)).toEqual(["Start HI", "No Z", undefined]);
  expect(catalogue.round(99).missing("hi")).toBe("Skip this round");
});

test("a random set goes from easy to hard, and mixes kinds where it can", () => {
  expect(catalogue.randomSet(() => 0)).toEqual([1, 3, 4]);
});

test("letters go in at the cursor, and ruled-out ones not at all", () => {
  expect(typed("h", "t", "ArrowLeft", "i", "z", "Enter")).toEqual({ text: "hit", cursor: 2 });
  expect(typed("a", "b", "c", "Home", "Backspace", "Delete", "ArrowRight", "Backspace", "End")).toEqual({
    text: "c",
    cursor: 1,
  });
  expect(typed(...Array(40).fill("a")).text).toHaveLength(30);
  expect(without({ text: "zazb", cursor: 3 }, "z")).toEqual({ text: "ab", cursor: 1 });
});

test("the cursor never leaves the word", () => {
  const key = fc.constantFrom("a", "z", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End");
  fc.assert(
    fc.property(fc.array(key, { maxLength: 60 }), (keys) => {
      const { text, cursor } = typed(...keys);
      expect(cursor >= 0 && cursor <= text.length).toBe(true);
    }),
  );
});

test("the best words are never blocked ones, and a near miss gets the everyday suggestion", () => {
  expect(found("hills")).toEqual({
    answers: 6,
    longest: "hibernacula",
    longestEveryday: "highlights",
    longer: 3,
  });
  expect(
    ["hilfs", "hilsl", "hilights", "hilbillies", "hixqz", ""].map((word) => found(word).didYouMean),
  ).toEqual(["hills", "hills", "highlights", ...[undefined, undefined, undefined]]);
});

test("where none of the longest words was read, only their length is told", () => {
  const unread = [..."abcdefghijklmnopqrstuv"].map((letter) => `hiaaaaa${letter}`);
  const words = new Words({ words: `#${unread.join("#")}#hill`, tiers: tiers(`${"b".repeat(22)}e`) });
  const result = insight(catalogue.round(1), [words], "hill");
  expect(result).toMatchObject({ longest: undefined, unshown: 8, longestEveryday: "hill" });
  expect(bestPoints(play(rules, [1], "hill", "=1"), [result])).toEqual([8]);
});

test("ranks read as English", () => {
  expect([0, 1, 10, 1202].map((longer) => rankText({ longer, answers: 2000 }))).toEqual([
    "None longer among 2,000 answers!",
    "Ranks 2nd of 2,000 answers",
    "Ranks 11th of 2,000 answers",
    "Ranks 1,203rd of 2,000 answers",
  ]);
});

test("the share text has lengths and no words", () => {
  const run = play(rules, [1, 2, 3], "hills", "hixqz", SKIP, "=100");
  const best = bestPoints(run, [found("hills"), found("hixqz"), { answers: 0, longer: 0 }]);
  expect(shareLines(run, best)).toEqual(["5 letters of a possible 22", "🟩🟩⬜⬜⬜ 5", "❌ 0", "⏭️ 0"]);
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judge } from "../../../site_template/core/clues";
import { Words } from "../../../site_template/core/dictionary";
import { worded } from "../../../site_template/core/language";
import { GIVE_UP, Refusal, replay } from "../../../site_template/core/rules";
import { ordinal } from "../../../site_template/core/texts";
import { looksLike, readingOf } from "../../../site_template/kinds/proxle/hints";
import { Lexicon, scheduledPuzzle } from "../../../site_template/kinds/proxle/lexicon";
import { Meaning } from "../../../site_template/kinds/proxle/meaning";
import {
  guessMove,
  type Hunt,
  inSlots,
  isForm,
  isMisplaced,
  letterHints,
  type Puzzle,
  placed,
  refuseGuess,
  rules,
} from "../../../site_template/kinds/proxle/rules";
import { shareLines, summary, turnText, verdict } from "../../../site_template/kinds/proxle/wording";
import { speak } from "../../core/language";
import { play } from "../../core/support";

speak("en", "proxle");

const BIRD = { word: "bird", slot: 1 };
const ATTACK = { ...BIRD, unlimited: true };
const hunt = (puzzle: Puzzle, ...moves: string[]) => play(rules, puzzle, ...moves) as Hunt;
const misses = (count: number) =>
  [..."abcdefghijklmnopqrstuvwxyz"].slice(0, count).map((letter) => `0zz${letter} 5 900`);

describe("the rules", () => {
  test.each([
    ["1bird", "0bread", "YY--G"],
    ["1word", "0world", "YYY-G"],
    ["0those", "0geese", "---GG"],
    ["0dread", "0added", "YY-YG"],
    ["0float", "0balsa", "-YY--"],
    ["2cat", "1cat", " YYY "],
    ["0egg", "2egg", "  YYY"],
  ])("against %s, %s gives %s", (answer, guess, colours) => {
    const clues = judge(inSlots(scheduledPuzzle(guess)), inSlots(scheduledPuzzle(answer)));
    expect(
      clues.map((clue) => (clue ? { correct: "G", present: "Y", absent: "-" }[clue] : " ")).join(""),
    ).toBe(colours);
  });

  test("the right word in the wrong place costs a guess", () => {
    const misplaced = hunt(BIRD, "0bird");
    expect(rules.result(misplaced)).toBeUndefined();
    expect(misplaced.guesses.map((guess) => isMisplaced(guess, BIRD))).toEqual([true]);
    expect(rules.result(hunt(BIRD, "0bird", "1bird"))).toEqual({ won: true, score: 2 });
    expect([BIRD, { word: "nest", slot: 0 }].some((guess) => isMisplaced(guess, BIRD))).toBe(false);
  });

  test("the eighth guess is the last, except in score attack", () => {
    expect(rules.result(hunt(BIRD, ...misses(7)))).toBeUndefined();
    expect(rules.result(hunt(BIRD, ...misses(8)))).toEqual({ won: false, score: 8 });
    expect(rules.result(hunt(BIRD, ...misses(7), "1bird"))).toEqual({ won: true, score: 8 });
    expect(rules.result(hunt(ATTACK, ...misses(20), "1bird"))).toEqual({ won: true, score: 21 });
    expect(rules.result(hunt(ATTACK, GIVE_UP))).toEqual({ won: false, score: 0 });
  });

  test.each(["", "bird", "2nest", "0ox", "0nest 100 1", "0nest -4 9", "0nest 5 9 <b>", "0NEST"])(
    "%j is no move",
    (move) => expect(play(rules, BIRD, move)).toBe("That does not fit"),
  );

  test("a typed word must be long enough, known and new; the answer is always known", () => {
    const refusal = (word: string, slot = 0) => {
      const refused = refuseGuess(hunt(BIRD, "0nest"), { word, slot }, (typed) => typed === "nest");
      return refused && worded(refused);
    };
    expect(refusal("ox")).toBe("At least three letters");
    expect(refusal("zzz")).toBe("Not in the dictionary");
    expect(refusal("nest")).toBe("Already tried in that place");
    expect([refusal("nest", 1), refusal("bird")]).toEqual([undefined, undefined]);
  });

  test("a puzzle that does not fit is no save", () => {
    for (const slot of [2, -1, 0.5]) expect(replay(rules, { word: "bird", slot }, [])).toBeUndefined();
  });

  const word = fc.stringMatching(/^[a-z]{3,5}$/);

  test("whatever is typed and however it slides, it stays whole in the slots", () => {
    fc.assert(
      fc.property(fc.stringMatching(/^[a-z]{0,7}$/), fc.integer({ min: -9, max: 9 }), (letters, slot) => {
        const row = inSlots(placed(letters, slot));
        expect([row.length, row.trim()]).toEqual([5, letters.slice(0, 5)]);
      }),
    );
  });

  test("a guess survives being saved", () => {
    const reading = fc.record({
      temperature: fc.nat(99),
      rank: fc.integer({ min: 1, max: 9999 }),
      similar: fc.array(fc.record({ word, temperature: fc.nat(99) }), { maxLength: 3 }),
    });
    fc.assert(
      fc.property(word, fc.nat(2), fc.option(reading, { nil: undefined }), (letters, slot, reading) => {
        fc.pre(letters !== "bird");
        const guess = { ...placed(letters, slot), reading };
        expect(hunt(BIRD, guessMove(guess)).guesses).toEqual([guess]);
      }),
    );
  });

  test("any text is refused or adds one guess", () => {
    fc.assert(
      fc.property(fc.oneof(fc.string(), fc.stringMatching(/^\d[a-z]{2,6}( \w{1,3}){0,4}$/)), (move) => {
        const next = rules.step(rules.start(BIRD), move);
        expect(next instanceof Refusal || next.guesses.length === 1).toBe(true);
      }),
    );
  });
});

describe("the wording", () => {
  test("ordinals", () => {
    expect(
      [1, 2, 3, 4, 11, 12, 13, 21, 112, 1003]
        .map((count) =>
          ordinal({ one: "{count}st", two: "{count}nd", few: "{count}rd", other: "{count}th" }, count),
        )
        .join(" "),
    ).toBe("1st 2nd 3rd 4th 11th 12th 13th 21st 112th 1,003rd");
  });

  test("turns and verdicts", () => {
    const turns = [hunt(BIRD), hunt(BIRD, ...misses(7)), hunt(ATTACK, ...misses(9))].map(turnText);
    expect(turns).toEqual(["Guess 1 of 8", "Last guess", "Guess 10"]);
    const ends = [["1bird"], [...misses(7), "1bird"], misses(8), [GIVE_UP]].map((moves) =>
      hunt(BIRD, ...moves),
    );
    expect(ends.map(verdict)).toEqual(["Mind reader!", "Phew!", "Out of guesses", "You gave up"]);
    expect(ends.map(summary)).toEqual([
      "Found in 1 guess.",
      "Found in 8 guesses.",
      "Your best: 5%, 900th closest.",
      "",
    ]);
    expect(verdict(hunt(ATTACK, ...misses(9), "1bird"))).toBe("Got it!");
  });

  test("a share shows colours and temperatures, and how close a loss came", () => {
    expect(shareLines(hunt(BIRD, "0bread 6 1086 egg hen owl", "0zoeal", "1bird"))).toEqual([
      "3/8",
      "🟨🟨⬛⬛🟩 6%",
      "⬛⬛⬛⬛⬛ ?%",
      "▫️🟩🟩🟩🟩 100%",
    ]);
    expect(shareLines(hunt(BIRD, "0avian 93 1", ...misses(7)))[0]).toBe("X/8 · best: 93%, the closest");
    expect(shareLines(hunt(BIRD, "0bird", GIVE_UP))[0]).toBe("X/8 · best: right word, wrong place");
  });

  test("a long score attack is shortened", () => {
    const lines = shareLines(hunt(ATTACK, ...misses(20), "1bird"));
    expect([lines[0], lines.length, lines.at(-1)]).toEqual(["Found in 21 guesses", 13, "▫️🟩🟩🟩🟩 100%"]);
    expect(shareLines(hunt(ATTACK, GIVE_UP))).toEqual(["Gave up after 0 guesses"]);
  });
});

describe("meaning", () => {
  // CAT points along the first axis, DOG along the second, and PUP lies between.
  const lexicon = new Lexicon(
    {
      kinds: "ac.vf",
      bases: "1",
      vectors: "ohhokl",
      thresholds: [0, 0.5, 0.7],
      relatives: { cat: "kit pet" },
    },
    ["#catDogElkPup", "#dogs", ""].map((words) => new Words({ words, tiers: "" })),
  );
  const { meaning } = lexicon;

  test("the file is decoded", () => {
    expect(["cat", "elk", "dogs", "ox"].map((word) => lexicon.has(word))).toEqual([true, true, true, false]);
    expect(["cat", "elk", "dogs"].map((word) => meaning.has(word))).toEqual([true, false, true]);
    expect([meaning.cosine("cat", "pup"), meaning.cosine("dogs", "pup")]).toEqual([0.6, 0.8]);
    expect([-1, 0, 0.6, 1].map((cosine) => meaning.temperature(cosine))).toEqual([0, 1, 2, 3]);
    expect(meaning.neighbours("pup").map(({ word }) => word)).toEqual(["dog", "cat"]);
    expect([meaning.relativesOf("cat"), meaning.relativesOf("constructor")]).toEqual([["kit", "pet"], []]);
    expect(lexicon.randomPuzzle(["cat"], () => 0.99)).toEqual({ word: "cat", slot: 2 });
  });

  test("a rare guess has no reading, nor has any guess once a rebuild drops the answer", () => {
    expect(readingOf(meaning, hunt({ word: "cat", slot: 0 }), "elk")).toBeUndefined();
    expect(readingOf(meaning, hunt(BIRD), "cat")).toBeUndefined();
    expect(meaning.neighbours("bird")).toEqual([]);
  });

  test.each([
    ["rain", "rainy", true],
    ["train", "rain", true],
    ["sing", "song", true],
    ["flame", "flare", true],
    ["bred", "bread", true],
    ["boat", "bat", true],
    ["glad", "glass", true],
    ["hot", "cold", false],
    ["bird", "beak", false],
  ])("%s looks like %s: %s", (word, other, alike) => {
    expect([looksLike(word, other), looksLike(other, word)]).toEqual([alike, alike]);
  });

  test("a form of the answer is called one, and is no win", () => {
    const dog = { word: "dog", slot: 0 };
    const reading = readingOf(meaning, hunt(dog), "dogs");
    const after = hunt(dog, guessMove({ word: "dogs", slot: 0, reading }), "1dog", "0elk");
    expect([after.guesses.map(isForm), rules.result(after)]).toEqual([[true, false, false], undefined]);
    expect(summary(hunt(dog, "0dogs 99 0"))).toBe("Your best: a form of the answer.");
  });

  test("practice keeps clear of the coming words", () => {
    const file = { kinds: "aa", bases: "", vectors: "ohho", thresholds: [], relatives: {} };
    const two = new Lexicon(file, [new Words({ words: "#catDog", tiers: "" })]);
    expect(two.randomPuzzle(["cat"], () => 0).word).toBe("dog");
  });

  test("letter hints begin once a guess is very near, and come one a guess", () => {
    const moves = ["0aaa 5 900", "0ccc 50 20 owl:60 hen:55", "0ddd 80 5", "0eee", "0fff 5 900", "0ggg 5 800"];
    const none = undefined;
    expect(letterHints(hunt(BIRD, ...moves))).toEqual([none, none, "length", none, "first", "last"]);
    expect(letterHints(hunt(BIRD, "0aaa 90 1", "0bbb 5 950", "0bird"))).toEqual([none, "length", none]);
  });

  test("a save from before similar words had a temperature keeps its words", () => {
    expect(hunt(BIRD, "0nest 72 12 wing hen").guesses[0].reading.similar).toEqual([
      { word: "wing" },
      { word: "hen" },
    ]);
  });

  test("every guess reveals two new words with their true warmth, a stride nearer at most, and none spoils", () => {
    const words = fc.uniqueArray(fc.stringMatching(/^[a-m]{4}$/), { minLength: 120, maxLength: 120 });
    const vectors = fc.stringMatching(/^([i-o][a-o]{5}){120}$/, { size: "max" });
    const thresholds = Array.from({ length: 99 }, (_, degree) => degree / 100);
    let [shown, warmer] = [0, 0];
    fc.assert(
      fc.property(words, vectors, ([answer = "", ...others], vectors) => {
        const file = { kinds: "c".repeat(120), bases: "", vectors, thresholds };
        const nearest = new Meaning({ ...file, relatives: {} }, [answer, ...others]).neighbours(answer);
        const relatives = nearest.slice(20, 30).map(({ word }) => word);
        const space = new Meaning({ ...file, relatives: { [answer]: relatives.join(" ") } }, [
          answer,
          ...others,
        ]);
        const [moves, seen] = [[] as string[], new Set([answer, ...relatives])];
        for (const guess of others.slice(0, 8)) {
          const reading = readingOf(space, hunt({ word: answer, slot: 0 }, ...moves), guess);
          seen.add(guess);
          expect(reading.similar).toHaveLength(2);
          for (const { word, temperature } of reading.similar) {
            expect(temperature).toBe(space.temperature(space.cosine(answer, word)));
            expect(1 + nearest.findIndex((each) => each.word === word)).toBeGreaterThan(reading.rank / 1.5);
            expect(seen.has(word) || looksLike(word, answer)).toBe(false);
            seen.add(word);
            [shown, warmer] = [shown + 1, warmer + Number(temperature >= reading.temperature)];
          }
          moves.push(guessMove({ word: guess, slot: 0, reading }));
        }
      }),
    );
    expect(warmer / shown).toBeGreaterThan(0.8);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { judge, knownLetters, squares } from "../../../site_template/core/clues";
import { decodeWords, Words } from "../../../site_template/core/dictionary";
import { worded } from "../../../site_template/core/language";
import { duplicateNote } from "../../../site_template/core/repeats";
import { GIVE_UP } from "../../../site_template/core/rules";
import { winStreaks } from "../../../site_template/core/statistics";
import { Candidates } from "../../../site_template/kinds/wordle/candidates";
import {
  challengeQuery,
  decodeChallenge,
  encodeChallenge,
} from "../../../site_template/kinds/wordle/challenge";
import { bestGuess, review } from "../../../site_template/kinds/wordle/coach";
import * as wordle from "../../../site_template/kinds/wordle/rules";
import { shareLines, statusText, variantText } from "../../../site_template/kinds/wordle/wording";
import { speak } from "../../core/language";
import { play, tiers } from "../../core/support";
import links from "../../fixtures/formats/challenge-links.json";
import cases from "./cases.json";

speak("en", "wordle");

const { rules } = wordle;
const MARKS = { correct: "G", present: "Y", absent: "-" };
const colours = (guess, answer) =>
  judge(guess, answer)
    .map((clue) => MARKS[clue] ?? "_")
    .join("");
const game = (answer, ...moves) => play(rules, { answer, limit: 6 }, ...moves);
const wordOf = (length, letters = "abcd") =>
  fc.string({ unit: fc.constantFrom(...letters), minLength: length, maxLength: length });
const sameLength = (count) =>
  fc
    .integer({ min: 4, max: 12 })
    .chain((length) => fc.array(wordOf(length), { minLength: count, maxLength: count }));

describe("the cases shared with the terminal game", () => {
  test.each(cases.colours)("$guess against $answer", ({ answer, guess, colours: expected, note }) => {
    expect(colours(guess, answer)).toBe(expected);
    const remark = duplicateNote(guess, answer);
    expect(remark ? worded(remark) : null).toBe(note);
  });

  test.each(cases.guesses)(
    "$guess after $before in $difficulty",
    ({ answer, difficulty, before, guess, refusal }) => {
      const outcome = play(rules, { answer, limit: 6, difficulty }, ...before, guess);
      expect(typeof outcome === "string" ? outcome : null).toBe(refusal);
    },
  );
});

test.each(cases.games)("the shared game $moves", ({ answer, limit, moves, result }) => {
  expect(rules.result(play(rules, { answer, limit }, ...moves)) ?? null).toEqual(result);
});

describe("the rules", () => {
  test("a game ends on the answer, the limit or giving up", () => {
    expect(rules.result(game("float", "crane"))).toBeUndefined();
    expect(rules.result(game("float", ...Array(5).fill("crane"), "float"))).toEqual({ won: true, score: 6 });
    expect(rules.result(game("float", ...Array(6).fill("crane")))).toEqual({ won: false, score: 6 });
    expect(rules.result(game("float", "crane", GIVE_UP))).toEqual({ won: false, score: 1 });
    expect(worded(wordle.notAWord("qwxyz"))).toBe("QWXYZ is not a valid 5-letter word.");
  });

  test("strict mode allows exactly the words that could be the answer, and hard mode allows those too", () => {
    fc.assert(
      fc.property(sameLength(3), fc.nat(9), ([answer, first, second], slot) => {
        const nearMiss = [...answer].map((letter, at) => (at === slot ? second[at] : letter)).join("");
        for (const guess of [second, nearMiss, answer]) {
          const allows = (difficulty) => !wordle.objector({ answer, difficulty, guesses: [first] })(guess);
          expect(allows("strict")).toBe(colours(first, guess) === colours(first, answer));
          expect(allows("hard") || !allows("strict")).toBe(true);
        }
      }),
    );
  });

  test("a key keeps its strongest clue, and blanks are never judged", () => {
    const known = knownLetters(["geese", "sheet"], "those");
    expect(Object.fromEntries(known)).toEqual({
      g: "absent",
      e: "correct",
      s: "correct",
      h: "correct",
      t: "present",
    });
    expect(squares(judge(" bird", "bread"))).toBe("▫️🟨⬛🟨🟩");
  });

  test("no answer is drawn again until the pool is used up", () => {
    expect(wordle.leastPlayed(["a", "b", "c"], ["a", "c", "gone"])).toEqual(["b"]);
    expect(wordle.leastPlayed(["a", "b"], ["a", "b", "b"])).toEqual(["a"]);
  });

  test("a win streak runs from game to game", () => {
    const games = [true, true, false, true].map((won) => ({ result: { won } }));
    expect(winStreaks(games)).toEqual({ streak: 1, bestStreak: 2 });
  });
});

test("the dictionary decodes, and knows each word's tier", () => {
  const words = new Words({ words: "#bandKRk$e%st", tiers: tiers("ae.ba") });
  expect(words.list).toEqual(["band", "bank", "bark", "be", "best"]);
  expect(["bank", "ban", "zzz", ""].map((word) => words.has(word))).toEqual([true, false, false, false]);
  expect(words.answers()).toEqual(["band", "best"]);
  expect([words.isEveryday(1), words.isEveryday(2), !words.isOfferable(3)]).toEqual([true, false, true]);
  expect(decodeWords("")).toEqual([]);
});

describe("a challenge link", () => {
  const puzzle = fc.record({
    answer: fc.stringMatching(/^[a-zñж\ue001]{4,10}$/),
    limit: fc.oneof(fc.constantFrom(...wordle.LIMITS), fc.integer({ min: 2, max: 20 })),
    difficulty: fc.constantFrom(...wordle.DIFFICULTIES),
  });

  test("carries its puzzle without showing the word, and notices being cut short", () => {
    fc.assert(
      fc.property(puzzle, (sent) => {
        const code = encodeChallenge(sent);
        expect(decodeChallenge(code)).toEqual(sent);
        expect(code).not.toContain(sent.answer);
        expect(decodeChallenge(code.slice(0, -1))).toBeUndefined();
      }),
    );
  });

  test.each(Object.entries(links))("%s, as a release sent it, opens", (code, puzzle) => {
    expect(decodeChallenge(code)).toEqual(puzzle);
    expect(encodeChallenge(puzzle)).toBe(code);
  });

  test("carries its theme", () => {
    expect(challengeQuery({ answer: "float", limit: 6 })).toBe("challenge=1guk88knsht");
    expect(challengeQuery({ answer: "float", limit: 6, theme: "things" })).toMatch(/&theme=things$/);
  });

  test.each(["was", "characteristics", "достопримечание"])("holds %s", (answer) => {
    expect(decodeChallenge(encodeChallenge({ answer, limit: 6 })).answer).toBe(answer);
  });
});

describe("the coach", () => {
  const answers = ["batch", "catch", "hatch", "latch", "match", "patch"];
  const advise = (played, opener?) =>
    review({ game: played, answers, pool: [...answers, "clamp", "climb"], opener });

  test("colours as the rules do", () => {
    fc.assert(
      fc.property(sameLength(6), ([guess, ...words]) => {
        const digits = (word) =>
          [...colours(guess, word)].reduceRight((n, mark) => 3 * n + "-YG".indexOf(mark), 0);
        expect([...new Candidates(words).colour(guess)]).toEqual(words.map(digits));
      }),
    );
  });

  test("prefers a guess that splits the answers to one that only might win", () => {
    const [first, second, third] = advise(game("match", "batch", "clamp", "match"));
    expect(first).toMatchObject({ before: 6, after: 5, best: "clamp", luck: 42 });
    expect(first.skill).toBeLessThan(70);
    expect(second).toMatchObject({ before: 5, after: 1, skill: 100, best: "clamp" });
    expect(third).toMatchObject({ before: 1, after: 0, skill: 100 });
  });

  test("gives nothing for a guess that could teach nothing, and much luck for a blind hit", () => {
    expect(advise(game("match", "dizzy"), "clamp")[0]).toMatchObject({ after: 6, skill: 0, luck: 50 });
    expect(advise(game("match", "match"))[0].luck).toBe(92);
  });

  test("on the last guess, prefers any possible answer to the word that would teach most", () => {
    const poor = ["adieu", "roast", "paint", "vault", "tacky"];
    expect(advise(game("hatch", ...poor, "hatch")).at(-1)).toMatchObject({ skill: 100, best: "hatch" });
    expect(advise(game("hatch", ...poor, "match")).at(-1)).toMatchObject({ skill: 100, best: "match" });
    expect(advise(game("hatch", ...poor, "climb")).at(-1)).toMatchObject({ skill: 0, best: "hatch" });
  });

  test("with two guesses left, weighs the chance of winning", () => {
    const three = new Candidates(["batch", "latch", "match"], 1);
    expect(bestGuess(three, ["climb"])).toBe("climb");
    expect(bestGuess(three, ["dizzy"])).toBe("batch");
  });

  test("colours words of fifteen letters", () => {
    const words = ["characteristics", "generalizations"];
    expect(new Candidates(words).colour(words[0])[0]).toBe(3 ** 15 - 1);
  });

  test("suggests only what hard mode allows", () => {
    const played = play(rules, { answer: "match", limit: 6, difficulty: "hard" }, "batch", "catch");
    expect(advise(played)[1].best).toMatch(/atch$/);
  });

  test("copes with an answer that the list has lost, and with a tiny budget", () => {
    expect(advise(game("watch", "watch"))[0]).toMatchObject({ before: 7, after: 0 });
    expect(bestGuess(new Candidates(answers), [...Array(50).fill("dizzy"), "clamp"], 1)).toBe("clamp");
  });
});

test("a repeated guess is refused, but a save that holds one still replays", () => {
  const twice = game("float", "crane", "crane");
  expect(twice.guesses).toEqual(["crane", "crane"]);
  expect(wordle.repeated(twice, "crane").key).toBe("repeated");
  expect(wordle.repeated(twice, "moist")).toBeUndefined();
});

test("the status and the share text follow the game", () => {
  const states = [[], ["balsa"], Array(5).fill("crane"), ["float"], [GIVE_UP]].map((moves) =>
    game("float", ...moves),
  );
  expect(states.map(statusText)).toEqual([
    "Find the 5-letter word.",
    "There is only one A. 5 guesses left.",
    "1 guess left.",
    "Solved! Nice work.",
    "The answer was FLOAT.",
  ]);
  expect(shareLines(game("float", "balsa", "float"))).toEqual([
    "5 letters · 2/6",
    "⬛🟨🟨⬛⬛",
    "🟩🟩🟩🟩🟩",
  ]);
  const themed = play(rules, { answer: "tiger", limit: 10, theme: "animals", difficulty: "hard" }, GIVE_UP);
  expect(shareLines(themed)).toEqual(["5 letters · animals · hard mode · X/10"]);
  expect(variantText(themed)).toBe("animals · hard mode");
});

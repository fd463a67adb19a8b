import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { worded } from "../../../site_template/core/language";
import { GIVE_UP, Refusal, replay } from "../../../site_template/core/rules";
import { Lexicon } from "../../../site_template/kinds/ladder/lexicon";
import { Routes } from "../../../site_template/kinds/ladder/routes";
import { oneLetterApart, refuseWord, rules, UNDO } from "../../../site_template/kinds/ladder/rules";
import { shareLines, shortestPaths, tally, verdict } from "../../../site_template/kinds/ladder/wording";
import { speak } from "../../core/language";
import { play } from "../../core/support";

speak("fr", "ladder");

const PUZZLE = { start: "cols", target: "caca", par: 3 };
const ladder = (...moves) => play(rules, PUZZLE, ...moves);
const lexicon = new Lexicon({
  words: "caca coca cola cols bols pate/pâte/pâté cala cals culs nuls",
  recognisable: 7,
  offerable: 8,
  targets: { caca: { emoji: "💩", gateways: [], starts: "0000100000" } },
  days: ["caca bols 4", ""],
});
const routes = new Routes(lexicon, "caca");

describe("the rules", () => {
  test("the score is the steps over par", () => {
    expect(rules.result(ladder("cola", "coca"))).toBeUndefined();
    expect(rules.result(ladder("cola", "coca", "caca"))).toEqual({ won: true, score: 0 });
    expect(rules.result(ladder("bols", "cols", "cola", "coca", "caca"))).toEqual({ won: true, score: 2 });
    expect(rules.result(play(rules, { ...PUZZLE, par: 9 }, "cola", "coca", "caca")).score).toBe(0);
    expect(rules.result(ladder(GIVE_UP)).won).toBe(false);
  });

  test.each(["caca", "col", "?caca", "colsa"])("%s is not one letter away", (move) => {
    expect(ladder(move)).toMatch(/^Pas une lettre de différence\s: changez une lettre, et une seule/);
  });

  test("the same word has its own message", () => {
    expect(ladder("cols")).toBe("C’est le même mot. Changez une lettre");
  });

  test("a word must be whole and in the dictionary", () => {
    const refusals = ["col", "zzzz", "cola"].map((word) => refuseWord(word, 4, (w) => lexicon.has(w)));
    expect(refusals.map((refusal) => refusal && worded(refusal))).toEqual([
      "Il faut quatre lettres",
      "Pas dans le dictionnaire",
      undefined,
    ]);
  });

  test("undos and hints are counted, and a hint only once", () => {
    expect(ladder("bols", UNDO, "?cola")).toMatchObject({ path: ["cols"], undos: 1, hints: 1, hint: "cola" });
    expect(ladder("?cola", "cola").hint).toBeUndefined();
    expect(ladder("?cola", "?cola")).toBe("Essayez COLA");
    expect(ladder(UNDO)).toBe("Vous êtes déjà au départ");
  });

  test("any accepted moves leave a true ladder that replays", () => {
    const move = fc.constantFrom("cola", "coca", "cols", "bols", "caca", "?cola", UNDO, "junk", "");
    fc.assert(
      fc.property(fc.array(move, { maxLength: 30 }), (moves) => {
        let state = rules.start(PUZZLE);
        const accepted = moves.filter((attempt) => {
          const next = rules.result(state) ? new Refusal() : rules.step(state, attempt);
          if (!(next instanceof Refusal)) state = next;
          return next === state;
        });
        expect(state.path.slice(1).every((word, at) => oneLetterApart(state.path[at], word))).toBe(true);
        expect(replay(rules, PUZZLE, accepted)).toEqual(state);
      }),
    );
  });
});

describe("routes", () => {
  test("the solution goes through the commonest words, and every shortest path is counted", () => {
    expect(routes.solution("bols")).toEqual(["bols", "cols", "cola", "coca", "caca"]);
    expect(["bols", "pate"].map((word) => routes.countShortest(word))).toEqual([3, 0]);
  });

  test("a blocked word can be left, but is never suggested", () => {
    expect(routes.next("culs")).toBe("cols");
    expect(routes.distance("nuls")).toBe(4);
    expect(routes.solution("nuls")).toEqual([]);
  });

  test("hints and the review prefer a familiar way that is a step longer, but not two", () => {
    const words = (familiar: string, rare: string) => {
      const [recognisable, all] = [familiar.split(" ").length, `${familiar} ${rare}`];
      return new Routes(
        new Lexicon({ words: all, recognisable, offerable: 99, targets: {}, days: [] }),
        "aaa",
      );
    };
    const oneLonger = words("aaa bba bca aca", "aba");
    expect([oneLonger.solution("bba"), oneLonger.isLonger("bba")]).toEqual([
      ["bba", "bca", "aca", "aaa"],
      true,
    ]);
    expect(oneLonger.review(["bba", "bca"])).toEqual([{ word: "bca", lost: 1, familiar: true }]);
    expect([oneLonger.isLonger("bca"), oneLonger.isLonger("zzz")]).toEqual([false, false]);
    expect(words("aaa bba bbc bcc acc aac", "aba").next("bba")).toBe("aba");
  });

  test("the review says which step lost par, and what would have kept it", () => {
    expect(routes.review(["cols", "bols", "cols", "culs", "gone"])).toEqual([
      { word: "bols", lost: 2, better: "cola" },
      { word: "cols", lost: 0 },
      { word: "culs", lost: 1, better: "cola" },
      { word: "gone" },
    ]);
  });

  test("the lexicon has spellings, days and practice starts", () => {
    expect([
      lexicon.commonestSpellings(),
      lexicon.allSpellings("pate"),
      lexicon.allSpellings("gone"),
    ]).toEqual([["pâte"], "pâte/pâté", "gone"]);
    expect([0, 1, 2].map((row) => lexicon.scheduled(row))).toEqual([
      { start: "bols", target: "caca", par: 4 },
      undefined,
      undefined,
    ]);
    expect(lexicon.randomStart()).toEqual({ start: "bols", target: "caca" });
    expect(lexicon.target("caca").emoji).toBe("💩");
  });
});

describe("wording", () => {
  test("the share text marks aids and gives no word away", () => {
    expect(shareLines(ladder("bols", UNDO, "?cola", "cola", "coca", "caca"), "💩")).toEqual([
      "💩 3 étapes (sans détour) · 💡 1 indice · ↩️ 1 recul",
      ...["🟫⬜⬜⬜", "🟫⬜⬜🟫", "🟫⬜🟫🟫", "🟫🟫🟫🟫"],
    ]);
    expect(shareLines(ladder(GIVE_UP), "💩")[0]).toBe("🏳️ Abandon");
  });

  test("a long ladder is shortened for sharing", () => {
    const long = ladder(...Array(9).fill(["bols", "cols"]).flat(), "cola", "coca", "caca");
    expect(shareLines(long, "💩")).toHaveLength(13);
    expect(shareLines(long, "💩")[0]).toBe("💩 21 étapes (+18)");
    expect(verdict(long)).toBe("Réussi, avec 18 étapes en plus");
  });

  test("results read as French", () => {
    expect(verdict(ladder("cola", "coca", "caca"))).toMatch(/^Parfait/);
    expect(verdict(ladder(GIVE_UP))).toBe("Partie abandonnée");
    expect(tally(ladder())).toBe("0 étape · minimum 3");
    expect(tally(ladder("bols", UNDO, "?cola"))).toBe("0 étape · minimum 3 · 1 indice · 1 recul");
    expect([1, 2].map(shortestPaths)).toEqual([
      "Il n’y a qu’un plus court chemin.",
      "Il y a 2 plus courts chemins.",
    ]);
  });
});

import { readFileSync } from "node:fs";
import { deflateSync } from "node:zlib";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hasPuzzle, rowOf } from "../../../site_template/core/calendar";
import { alphabet } from "../../../site_template/core/language";
import { decodeHandIn, encodeHandIn } from "../../../site_template/kinds/wordle/lists/hand-in";
import { asBuilt, decodeList, encodeList } from "../../../site_template/kinds/wordle/lists/link";
import { partsOf, WordList } from "../../../site_template/kinds/wordle/lists/list";
import { progressIn } from "../../../site_template/kinds/wordle/lists/revision";
import { asTable, readList } from "../../../site_template/kinds/wordle/make/reading";
import { codesIn, hardestWords, tally } from "../../../site_template/kinds/wordle/results/tally";
import { isPlayable, listLimit } from "../../../site_template/kinds/wordle/rules";
import cases from "./list-cases.json";

const headings = {
  ...{
    word: "word",
    palabra: "word",
    clue: "clue",
    hint: "clue",
    definition: "definition",
    significado: "definition",
  },
  ...{ message: "message", mensaje: "message", set: "set", week: "set", date: "day", fecha: "day" },
};
const read = (text) => readList(text, { alphabet, headings });
const rowsOf = (text) => read(text).rows.map(({ row }) => row);
const packed = (value) =>
  `1${deflateSync(typeof value === "string" ? value : JSON.stringify(value)).toString("base64url")}`;
const LIST = {
  id: "abcd1234",
  title: "Week 1",
  language: "en",
  rows: [
    { word: "ice cream", clue: "Cold" },
    { word: "go", set: "A" },
  ],
};

describe("the maker reads", () => {
  test.each(cases)("what a build does: $text", ({ text, rows }) => {
    expect(rowsOf(text)).toEqual(rows);
    expect(rowsOf(asTable(rows, ","))).toEqual(rows);
    expect(rowsOf(asTable(rows, "\t"))).toEqual(rows);
  });

  test("a clue after a comma, bullets, numbers and a stray quote", () => {
    expect(rowsOf('1. otter, small, wet\n- heron\nstoat, "quick')).toEqual([
      { word: "otter", clue: "small, wet" },
      { word: "heron" },
      { word: "stoat", clue: '"quick' },
    ]);
    expect(rowsOf("1,otter,wet\n2,heron,tall")[1]).toEqual({ word: "heron", clue: "tall" });
    expect(read("1\tслово\totter\tprivate note")).toMatchObject({
      rows: [{ row: { word: "otter", clue: "слово" } }],
      unused: ["4"],
    });
  });

  test.each([
    ["r2d2", "strayLetters"],
    ["a", "badLength"],
    [",a clue", "noWord"],
    [`cat,${"x ".repeat(200)}`, "tooLong"],
    ["cat,,01/02/2027", "badDay"],
    ["cat,,2027-01-04", "dayTaken"],
  ])("the mistake in %s", (line, key) => {
    expect(read(`Word,Clue,Date\ndog,,2027-01-04\n${line}`).rows.map(({ mistake }) => mistake?.key)).toEqual([
      undefined,
      key,
    ]);
  });

  test("any text, and each row without a mistake can be played", () => {
    const text = fc.string({ unit: fc.constantFrom(..."ab ,;\t\n\"'#1é-", "Word", "Date"), maxLength: 40 });
    fc.assert(
      fc.property(text, (typed) =>
        read(typed).rows.every(
          ({ row, mistake }) => mistake || isPlayable(partsOf(alphabet, row.word).join("")),
        ),
      ),
    );
  });
});

describe("a list in a link", () => {
  test("of version 1 opens for good", async () => {
    for (const { code, list } of JSON.parse(readFileSync("tests/fixtures/formats/list-links.json", "utf8"))) {
      expect(await decodeList(code)).toEqual(list);
    }
  });

  test("comes back whole, and any cut or changed character is refused or harmless", async () => {
    const code = await encodeList(LIST);
    expect(await decodeList(code)).toEqual(LIST);
    for (let at = 1; at < code.length; at++) {
      expect(await decodeList(code.slice(0, at))).toBe("badList");
      const altered = await decodeList(
        code.slice(0, at) + (code[at] === "A" ? "B" : "A") + code.slice(at + 1),
      );
      expect(["badList", LIST]).toContainEqual(altered);
    }
  });

  test.each([
    ["", "badList"],
    ["2abc", "newerList"],
    [packed(" ".repeat(50_000_000)), "largeList"],
    [`1${"A".repeat(70_000)}`, "largeList"],
    [packed(["abcd", "", "en", Array(501).fill(["cat"])]), "largeList"],
    [packed(["../x", "", "en", [["cat"]]]), "badList"],
    [packed(["abcd", "", "en", [["cat"]], ["2027-01-01", "0000000"]]), "badList"],
    [
      packed(["abcd", "", "en", [["cat", "", "", "", "", "9999-01-01"]], ["2027-01-01", "1111111"]]),
      "badList",
    ],
  ])("is refused, case %#", async (code, problem) => {
    expect(await decodeList(code)).toBe(problem);
  });

  test("too large to open is never made", async () => {
    expect(await encodeList({ ...LIST, rows: Array(501).fill({ word: "cat" }) })).toBeUndefined();
  });

  test("has a word on each chosen weekday, and a dated word on its day", () => {
    const rows = [
      { word: "one" },
      { word: "two" },
      { word: "six", day: "2027-01-05" },
      { word: "ten", day: "2027-01-09" },
    ];
    const { file, calendar } = asBuilt({ ...LIST, rows, days: { first: "2027-01-02", weekdays: "1101000" } });
    const list = new WordList(file, alphabet);
    const days = [...Array(20).keys()]
      .map((n) => `2027-01-${`${n + 1}`.padStart(2, "0")}`)
      .filter((day) => hasPuzzle(calendar, day));
    expect(days.map((day) => `${day.slice(8)} ${list.on(rowOf(calendar, day)).word}`)).toEqual([
      "04 one",
      "05 six",
      "07 two",
      "09 ten",
    ]);
    expect(hasPuzzle(asBuilt(LIST).calendar, "2027-01-04")).toBe(false);
  });
});

describe("a list", () => {
  const entries = [
    { word: "recieve", respelt: "receive", set: "A" },
    { word: "we're", set: "A" },
    { word: "were", set: "B" },
  ];
  const list = new WordList({ entries, days: { "": [0, -1, 1, 2] } }, alphabet);

  test("revises corrected words, and only those that were played", () => {
    expect(list.words(3).map(({ word }) => word)).toEqual(["receive", "we're"]);
    expect([list.sets(3), list.sets(), list.on(1)]).toEqual([["A"], ["A", "B"], undefined]);
    expect([
      list.find({ answer: "were", spelling: "were" }).set,
      list.find({ answer: "recieve" }).set,
    ]).toEqual(["B", "A"]);
    expect([2, 8, 15].map(listLimit)).toEqual([6, 7, 9]);
  });

  test("deals a missed word again after the others, and a new round starts afresh", () => {
    const play = (id, spelling, won) => ({
      id,
      mode: "set",
      puzzle: { answer: "go", limit: 6, spelling, set: "a" },
      result: { won },
    });
    const next = (...log) =>
      progressIn(list.words(undefined, "A"), [{ mode: "set", puzzle: 1 }, ...log], "set", "A").next?.word;
    const [miss, win] = [play("1_a", "receive", false), play("1_b", "we're", true)];
    expect([next(), next(miss), next(miss, win), next(miss, win, play("1_c", "receive", true))]).toEqual([
      "receive",
      "we're",
      "receive",
      undefined,
    ]);
    expect(next(miss, win, play("2_a", "receive", true))).toBe("we're");
  });
});

describe("results", () => {
  const game = (spelling, ...moves) => ({ spelling, answer: spelling, limit: 2, moves });
  const handIn = (pupil, device, ...games) =>
    encodeHandIn({ list: "x", title: "T", pupil, device, at: games.length, standIns: { z: "ch" }, games });

  test("are found among other text, replayed, and counted once", async () => {
    const [first, later] = [game("cat", "zat", "bat"), game("cat", "cat")];
    const wrapped = (await handIn("Ana", "d2", game("dog", "-quit"))).replace(/.{30}/g, "$&\n> ");
    const text = `Hi! ${await handIn("Ana", "d1", first)}. Again: https://x/results/#${await handIn("ana", "d1", first, later)}
      ${wrapped} ${(await handIn("Cut", "d3", first)).slice(0, -9)}, ${await handIn("Liar", "d4", game("cat", "cat", "cat"))}
      ${await handIn("Ben", "d5", game("cat", "zat", "cat"), game("dog", "dog"))}`;
    const { lists, unreadable } = await tally(codesIn(text));
    expect(unreadable).toBe(2);
    expect(lists[0].pupils.map(({ name, attempts }) => `${name} ${attempts.map(({ won }) => +won)}`)).toEqual(
      ["Ana 0,1", "Ana (2) 0", "Ben 1,1"],
    );
    expect(hardestWords(lists[0].pupils)[0]).toEqual({
      word: "cat",
      played: 2,
      missed: 1,
      meanGuesses: 2,
      wrongGuesses: [
        ["chat", 2],
        ["bat", 1],
      ],
    });
  });

  test("of version 1 open for good", async () => {
    const { code, handIn: expected } = JSON.parse(
      readFileSync("tests/fixtures/formats/hand-in-1.json", "utf8"),
    );
    expect(await decodeHandIn(code)).toEqual(expected);
  });
});

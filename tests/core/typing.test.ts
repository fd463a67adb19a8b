/** The tables are the build's own. tests/pipeline/test_alphabets.py compares the two on every word. */
import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { Alphabet } from "../../site_template/core/alphabet";
import { rowAfter, Typist } from "../../site_template/core/typing";

const compiled = JSON.parse(
  execFileSync(".venv/bin/python", ["-m", "tests.support.alphabets"], { encoding: "utf8" }),
);
const alphabetOf = (code) => new Alphabet(compiled[code]);

/** The tiles after these keys, with _ for a placeholder. ^ is a dead key. */
async function typed(code, keys, { length = 30, words = [], onOtherScript = () => {} } = {}) {
  const alphabet = alphabetOf(code);
  const typist = new Typist(alphabet, onOtherScript);
  const isWord = async (word) => words.includes(alphabet.written(word));
  let row = "";
  for (const key of keys) {
    if (key === "^") typist.interrupt(true);
    else if (key === "_") row = `${row} `.slice(0, length);
    else {
      const text = typist.type(key);
      if (text) row = await rowAfter(alphabet, row, text, length, isWord);
    }
  }
  return alphabet
    .tiles(row, length)
    .map((tile) => tile.trim() || "_")
    .join(" ");
}

describe("typing", () => {
  test.each([
    ["en", "1¿щ😀\ue001", ""],
    ["ru", "abc", ""],
    ["tr", "wW", ""],
    ["fr", "éÉœÇñ1z", "E E O E C N Z"],
    ["es", "AÑOÓán\u0303", "A Ñ O O A Ñ"],
    ["es", "^n^N^a^ñ", "Ñ Ñ A Ñ"],
    ["sv", "^a^o", "A Ö"],
    ["tr", "SINIRİiıÎ", "S I N I R İ İ I İ"],
    ["de", "ßẞ", "S S S S"],
    ["vi", "luyện", "L U Y Ê N"],
    ["vi", "TIẾNG", "T I Ê N G"],
    ["cy", "llan", "LL A N"],
    ["pau", "hg", ""],
    ["pau", "c", ""],
    ["pau", "cCHang", "CH A NG"],
    ["pau", "cah", "A"],
    ["tli", "k’x\u0331ngw", "K' X\u0331 NGW"],
  ])("in %s, %j gives %j", async (code, keys, tiles) => {
    expect(await typed(code, keys)).toBe(tiles);
  });

  test("a final form is typed as its letter, and shown only in the last tile", async () => {
    expect([await typed("he", "שלום", { length: 4 }), await typed("he", "שלום")]).toEqual([
      "ש ל ו ם",
      "ש ל ו מ",
    ]);
  });

  test("a full row changes only to become a word", async () => {
    expect(await typed("cy", "awell", { length: 4, words: ["awel"] })).toBe("A W E L");
    expect(await typed("cy", "mynydd", { length: 5, words: ["mynydd"] })).toBe("M Y N Y DD");
    expect(await typed("en", "cranes", { length: 5, words: ["crane"] })).toBe("C R A N E");
  });

  test("a letter takes the first placeholder of a full row, unless the word was typed with its hyphen", async () => {
    expect(await typed("en", "c__ner", { length: 5 })).toBe("C R _ N E");
    expect(await typed("en", "_hares", { length: 5, words: ["share", "hares"] })).toBe("S H A R E");
    expect(await typed("en", "mary_jane", { length: 8, words: ["maryjane"] })).toBe("M A R Y J A N E");
    expect(await typed("cy", "l_l")).toBe("L _ L");
    expect(await typed("tli", "k_\u0331", { length: 2 })).toBe("K _");
  });

  test("a few letters of another script in a row bring a hint, and digits never do", async () => {
    const hints = async (keys) => {
      const onOtherScript = vi.fn();
      await typed("ru", keys, { onOtherScript });
      return onOtherScript.mock.calls.length;
    };
    expect(await Promise.all(["ab", "abc", "abяc", "12345"].map(hints))).toEqual([0, 1, 0, 0]);
  });

  test("whatever the keys, a row has only the alphabet's letters, and no more than fit", async () => {
    const keys = fc.array(
      fc.oneof(
        fc.string({ unit: "binary", minLength: 1, maxLength: 1 }),
        fc.constantFrom(..."^_lchngxkw'\u0331İ"),
      ),
    );
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...Object.keys(compiled)), keys, async (code, pressed) => {
        const tiles = (await typed(code, pressed, { length: 5 })).split(" ").filter(Boolean);
        const allowed = ["_", ...compiled[code].tiles, ...Object.values(compiled[code].finals)];
        expect(tiles.length).toBeLessThanOrEqual(5);
        expect(allowed).toEqual(expect.arrayContaining(tiles));
      }),
    );
  });
});

test("a word is text in its real spelling, once that is known", () => {
  const [spanish, german, turkish] = ["es", "de", "tr"].map(alphabetOf);
  expect([spanish.shown("rapido"), spanish.spelling("rapido")]).toEqual(["RAPIDO", "rapido"]);
  spanish.learn(["rápido", "Mary-Jane"]);
  german.learn(["Größe"]);
  turkish.learn(["millî"]);
  expect([spanish.shown("rapido"), spanish.spelling("maryjane"), spanish.spelled("rapido")]).toEqual([
    "RÁPIDO",
    "Mary-Jane",
    "R A P I D O",
  ]);
  expect([german.shown("grösse"), turkish.shown("milli")]).toEqual(["GRÖßE", "MİLLÎ"]);
  expect([spanish.fold("Año"), spanish.fold("a1"), spanish.fold("")]).toEqual(["año", undefined, undefined]);
  expect(spanish.written("\ue999")).toBe("\ue999");
});

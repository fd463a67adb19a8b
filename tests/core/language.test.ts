import { describe, expect, test } from "vitest";
import { Alphabet } from "../../site_template/core/alphabet";
import { decodeWords } from "../../site_template/core/dictionary";
import { say } from "../../site_template/core/texts";
import { speak } from "./language";

const alphabet = (letters, more = {}) =>
  new Alphabet({ letters, standIns: {}, folds: {}, finals: {}, capitals: {}, ...more });
const typed = (own, keys) => [...keys].reduce((word, key) => own.append(word, key), "");

describe("typing", () => {
  test("a letter of the alphabet stays, and any other loses its accent or is left out", () => {
    expect(typed(alphabet("aceno", { folds: { œ: "oe" } }), "éÉœÇñ1-z")).toBe("eeoecn");
    expect(typed(alphabet("anñoó"), "AÑOÓá")).toBe("añoóa");
    expect(alphabet("nñ").append("", "n\u0303")).toBe("ñ");
  });

  test("a key that is no letter types nothing on an empty row", () => {
    expect([..."1-¿щ"].map((key) => alphabet("ab").append("", key))).toEqual(["", "", "", ""]);
  });

  test("after a dead key, a bare letter takes its accent if the alphabet has only one such", () => {
    const own = alphabet("aåänñe");
    expect([..."nNaeñ"].map((key) => own.afterDeadKey(key))).toEqual([..."ññaeñ"]);
  });

  test("Turkish has two kinds of I", () => {
    const turkish = alphabet("ıi", { capitals: { i: "İ", ı: "I" } });
    expect(typed(turkish, "İIiı")).toBe("iıiı");
    expect([turkish.shown("iı"), turkish.capitalised("iğı")]).toEqual(["İI", "İĞI"]);
    expect(alphabet("s").capitalised("größe")).toBe("GRÖßE");
  });

  test("a final form is typed as its letter, and shown only in the last tile", () => {
    const hebrew = alphabet("שלומ", { folds: { ם: "מ" }, finals: { מ: "ם" } });
    expect(typed(hebrew, "שלום")).toBe("שלומ");
    expect([hebrew.shown("שלומ"), hebrew.tiles("שלומ", 5).join(""), hebrew.shown("מ")]).toEqual([
      "שלום",
      "שלומ",
      "מ",
    ]);
  });

  test("the parts of a letter join into one tile, whichever apostrophe is typed", () => {
    const own = alphabet("akn\ue001\ue002\ue003", {
      standIns: { "\ue001": "ng", "\ue002": "k'", "\ue003": "ngw" },
    });
    expect(own.tiles(typed(own, "angk’ngwan"))).toEqual(["A", "NG", "K'", "NGW", "A", "N"]);
    expect(own.spelled(own.append("a", "ng"))).toBe("A NG");
    expect(own.written("\ue001\ue999")).toBe("ng\ue999");
  });
});

test("a dictionary decodes in any script", () => {
  expect(decodeWords("#домЫм$уб#שלום&ש")).toEqual(["дом", "дым", "дуб", "שלום", "שלוש"]);
});

test("texts follow their language's plural rules", () => {
  const steps = { 0: "none", one: "{count} step", other: "{count} steps" };
  expect([0, 1, 2, 1001].map((count) => say(steps, { count }))).toEqual([
    "none",
    "1 step",
    "2 steps",
    "1,001 steps",
  ]);
  expect([2, 11].map((count) => say("{count:words} {name}", { count, name: "{x}" }))).toEqual([
    "two {x}",
    "11 {x}",
  ]);
  speak("fr");
  expect([0, 1, 2000].map((count) => say({ one: "{count} pas", other: "{count} sauts" }, { count }))).toEqual(
    ["0 pas", "1 pas", "2\u202f000 sauts"],
  );
});

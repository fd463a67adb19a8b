import { expect, test } from "vitest";
import { decodeWords } from "../../site_template/core/dictionary";
import { say } from "../../site_template/core/texts";
import { speak } from "./language";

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

/** Gives the pure modules what the build puts before a game's script. */
import { readFileSync } from "node:fs";

const LETTERS = "abcdefghijklmnopqrstuvwxyz";
const A_TO_Z = {
  steps: [],
  letters: LETTERS,
  tiles: [...LETTERS.toUpperCase()],
  ...{ finals: {}, standIns: {}, capitals: {}, waiting: [], signs: [], afterDeadKey: {} },
};

function forms(language: string, type: Intl.PluralRuleType): string {
  const rules = new Intl.PluralRules(language, { type });
  return Array.from({ length: 200 }, (_, count) => rules.select(count).replace("other", "x")[0]).join("");
}

export function speak(language: string, kind?: string): void {
  const script = (folder: string) =>
    JSON.parse(readFileSync(`site_template/${folder}/texts/${language}.json`, "utf8")).script;
  globalThis.ALPHABET ??= A_TO_Z;
  globalThis.TEXTS ??= {};
  Object.assign(globalThis.TEXTS, script("core"), kind && script(`kinds/${kind}`), {
    plurals: forms(language, "cardinal"),
    ordinals: forms(language, "ordinal"),
    thousands: (10_000).toLocaleString(language).charAt(2),
  });
}

/** Reads an alphabet's tables and some texts, and prints what the page makes of them. */
import { readFileSync } from "node:fs";
import { Alphabet } from "../../site_template/core/alphabet";
import { Typist } from "../../site_template/core/typing";

const { tables, texts, spellings } = JSON.parse(readFileSync(0, "utf8"));
const alphabet = new Alphabet(tables);

/** A keyboard sends composed letters. */
function keyByKey(text: string): string {
  const typist = new Typist(alphabet, () => {});
  return [...text.normalize()].reduce((word, key) => alphabet.append(word, typist.type(key)), "");
}

function asShown(spelling: string) {
  const word = keyByKey(spelling);
  alphabet.learn([spelling]);
  return [word, alphabet.tiles(word), alphabet.shown(word)];
}

console.log(
  JSON.stringify({ folded: texts.map((text) => alphabet.fold(text) ?? null), shown: spellings.map(asShown) }),
);

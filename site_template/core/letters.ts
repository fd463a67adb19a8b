const LIGATURES: Record<string, string> = { œ: "oe", æ: "ae" };

/** Lowercase without accents or ligatures: É gives e, and œ gives oe. */
export function fold(text: string): string {
  return text
    .toLowerCase()
    .normalize("NFD")
    .replace(/[\u0300-\u036fœæ]/g, (character) => LIGATURES[character] ?? "");
}

/** For screen readers, which would otherwise try to pronounce a row of tiles. */
export function spelled(word: string): string {
  return [...word.toUpperCase()].join(" ");
}

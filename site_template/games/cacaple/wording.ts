/** Cacaple's sentences, and its share text. */
import { extraSteps, type Ladder, stepsTaken } from "./rules";

export const NO_BREAK = "\u00a0";

export function counted(count: number, singular: string, plural = `${singular}s`): string {
  return `${count} ${count < 2 ? singular : plural}`;
}

export function verdict(ladder: Ladder): string {
  const extra = extraSteps(ladder);
  if (ladder.gaveUp) return "Partie abandonnée";
  return extra === 0 ? `Parfait, dans le par${NO_BREAK}!` : `Réussi, à +${extra} du par`;
}

export function tally(ladder: Ladder): string {
  const parts = [counted(stepsTaken(ladder), "étape"), `par ${ladder.par}`];
  if (ladder.hints) parts.push(counted(ladder.hints, "indice"));
  if (ladder.undos) parts.push(counted(ladder.undos, "annulation"));
  return parts.join(" · ");
}

export function shortestPaths(count: number): string {
  return count === 1
    ? "Il n’y a qu’un plus court chemin."
    : `Il y a ${counted(count, "", "plus courts chemins")}.`;
}

export function matches(word: string, target: string): boolean[] {
  return [...word].map((letter, index) => letter === target[index]);
}

const MAX_SHARED_ROWS = 12;

export function shareLines(ladder: Ladder, emoji: string): string[] {
  const extra = extraSteps(ladder);
  const score = `${counted(stepsTaken(ladder), "étape")} (${extra ? `+${extra}` : "sans détour"})`;
  const aids = [
    ladder.hints && `💡 ${counted(ladder.hints, "indice")}`,
    ladder.undos && `↩️ ${counted(ladder.undos, "annulation")}`,
  ];
  const rows = ladder.path.map((word) =>
    matches(word, ladder.target)
      .map((match) => (match ? "🟫" : "⬜"))
      .join(""),
  );
  if (rows.length > MAX_SHARED_ROWS) rows.splice(MAX_SHARED_ROWS - 4, rows.length - MAX_SHARED_ROWS + 1, "⋯");
  return [[ladder.gaveUp ? "🏳️ Abandon" : `${emoji} ${score}`, ...aids].filter(Boolean).join(" · "), ...rows];
}

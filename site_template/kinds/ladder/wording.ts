/** The ladder's sentences, and its share text. */
import { say } from "../../core/texts";
import { extraSteps, type Ladder, stepsTaken } from "./rules";
import { text } from "./texts";

const MAX_SHARED_ROWS = 12;

export const steps = (count: number): string => say(text.steps, { count });
const hints = (count: number): string => say(text.hints, { count });
const undos = (count: number): string => say(text.undos, { count });

export function verdict(ladder: Ladder): string {
  return ladder.gaveUp ? text.gaveUp : say(text.verdict, { count: extraSteps(ladder) });
}

export function tally(ladder: Ladder): string {
  const parts = [steps(stepsTaken(ladder)), say(text.par, { count: ladder.par })];
  if (ladder.hints) parts.push(hints(ladder.hints));
  if (ladder.undos) parts.push(undos(ladder.undos));
  return parts.join(" · ");
}

export const shortestPaths = (count: number): string => say(text.shortestPaths, { count });

export function matches(word: string, target: string): boolean[] {
  return [...word].map((letter, index) => letter === target[index]);
}

export function shareLines(ladder: Ladder, emoji: string): string[] {
  const extra = extraSteps(ladder);
  const score = `${steps(stepsTaken(ladder))} (${extra ? `+${extra}` : text.noDetour})`;
  const aids = [ladder.hints && `💡 ${hints(ladder.hints)}`, ladder.undos && `↩️ ${undos(ladder.undos)}`];
  const rows = ladder.path.map((word) =>
    matches(word, ladder.target)
      .map((match) => (match ? "🟫" : "⬜"))
      .join(""),
  );
  if (rows.length > MAX_SHARED_ROWS) rows.splice(MAX_SHARED_ROWS - 4, rows.length - MAX_SHARED_ROWS + 1, "⋯");
  const heading = ladder.gaveUp ? `🏳️ ${text.sharedGaveUp}` : `${emoji} ${score}`;
  return [[heading, ...aids].filter(Boolean).join(" · "), ...rows];
}

/** Biggest Word's sentences, and its share text. */
import { ordinal, say } from "../../core/texts";
import type { Insight } from "./insight";
import { points, type Run, sum } from "./rules";
import { text } from "./texts";

const SHARED_SQUARES = 5;

export function rankText({ longer, answers }: Insight): string {
  return say(longer ? text.ranks : text.noneLonger, {
    place: ordinal(text.place, longer + 1),
    count: answers,
  });
}

/** The most that each round could score. The player's own word counts, even if the game would not show it. */
export function bestPoints(run: Run, insights: readonly Insight[]): number[] {
  return points(run).map((scored, round) =>
    Math.max(scored, insights[round]?.longest?.length ?? insights[round]?.unshown ?? 0),
  );
}

export function shareLines(run: Run, best: readonly number[]): string[] {
  const rows = points(run).map((scored, round) => {
    if (!scored) return run.words[round] ? "❌ 0" : "⏭️ 0";
    const filled = Math.max(1, Math.floor((SHARED_SQUARES * scored) / (best[round] as number)));
    return `${"🟩".repeat(filled)}${"⬜".repeat(SHARED_SQUARES - filled)} ${scored}`;
  });
  return [say(text.shared, { count: sum(points(run)), best: sum(best) }), ...rows];
}

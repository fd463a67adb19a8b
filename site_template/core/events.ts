/** Tells a publisher's scripts, and any page that frames this one, what is played. Never a word, or who plays. */

import { puzzleNumber } from "./calendar";
import { page } from "./page";
import { dayOf } from "./saving/play";
import type { AnyShell } from "./shell";

export function tell(type: "ready" | "start" | "finish" | "share" | "resize", details: object): void {
  const detail = { source: "wordworks", type, game: page.game?.path, ...details };
  dispatchEvent(new CustomEvent("wordworks", { detail }));
  if (parent !== window) parent.postMessage(detail, "*");
}

export function puzzleOf({ session, info }: AnyShell): object {
  const day = (session && dayOf(session.play.id)) ?? null;
  const { mode = null, result } = session?.play ?? {};
  return { mode, day, number: day && puzzleNumber(info.calendar, day), ...(result && { result }) };
}

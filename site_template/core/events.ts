/** Tells a publisher's scripts, and any page that frames this one, what is played. Never a word, or who plays. */

import { puzzleNumber } from "./calendar";
import { page } from "./page";
import { dayOf } from "./saving/play";
import type { AnyShell } from "./shell";

export function tell(type: string, details: object): void {
  const detail = { source: "wordworks", type, game: page.game?.path, ...details };
  dispatchEvent(new CustomEvent("wordworks", { detail }));
  if (parent !== window) parent.postMessage(detail, "*");
}

export function tellOf(type: "ready" | "start" | "finish" | "share", { session, info }: AnyShell): void {
  const day = (session && dayOf(session.play.id)) ?? null;
  const { mode = null, result } = session?.play ?? {};
  tell(type, { mode, day, number: day && puzzleNumber(info.calendar, day), ...(result && { result }) });
}

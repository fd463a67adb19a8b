/** Asks the coach's worker about a finished game, and shows its advice. */

import { alphabet } from "../../core/language";
import { fileUrl } from "../../core/page";
import { learnSpellings } from "../../core/spellings";
import { say } from "../../core/texts";
import { emphasised, fromTemplate, one, setText } from "../../core/ui/dom";
import { judgedRow } from "../../core/ui/judged";
import type { Advice, Consultation } from "./coach";
import type { Wordle } from "./rules";
import { text } from "./texts";
import { answers, hasTheme, offered, vocabulary } from "./words";

let consulted: Wordle | undefined;

async function consult(game: Wordle): Promise<Advice[]> {
  const { length } = game.answer;
  const [{ everyday, opener }] = await Promise.all([vocabulary(length), learnSpellings(length)]);
  const coming = await window.ownList?.coming();
  const [pool, isSecret] = [everyday().filter((word) => !coming?.has(word)), offered.secret || coming];
  const consultation: Consultation = {
    game,
    // Players do not know a short list of answers, and the coach must not give it away.
    answers: isSecret ? pool : await answers(length, game.theme),
    pool,
    opener: isSecret || hasTheme(game.theme, length) ? undefined : opener,
  };
  const worker = new Worker(fileUrl("worker"));
  return new Promise<Advice[]>((resolve, reject) => {
    worker.onmessage = (event) => resolve(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      reject(event);
    };
    worker.postMessage(consultation);
  }).finally(() => worker.terminate());
}

function adviceItem({ guess, before, after, skill, luck, best }: Advice, answer: string): HTMLElement {
  const item = fromTemplate("advice");
  const outcome = say(text.left, { count: after });
  item.prepend(judgedRow(guess, answer));
  setText(".narrowing", say(text.narrowing, { count: before, outcome }), item);
  setText(".skill", skill, item);
  // With one answer left there was nothing to be lucky about.
  setText(".luck", before > 1 ? luck : "–", item);
  const verdict = best === guess ? text.wasBest : say(text.best, { word: alphabet.shown(best) });
  one(".best", item).replaceChildren(...emphasised(verdict));
  return item;
}

export async function showCoach(game: Wordle): Promise<void> {
  if (consulted === game) return;
  consulted = game;
  const list = one("#advice-list");
  list.replaceChildren();
  list.style.setProperty("--length", String(game.answer.length));
  setText("#coach-state", text.thinking);
  const advice = await consult(game).catch(() => undefined);
  if (consulted !== game) return;
  if (!advice) consulted = undefined;
  list.replaceChildren(...(advice ?? []).map((turn) => adviceItem(turn, game.answer)));
  setText("#coach-state", advice ? "" : text.coachFailed);
}

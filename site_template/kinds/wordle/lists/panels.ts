/** A list's part of the dialogs: its texts in a result, its sets, and handing in. */
import { is, string } from "valibot";
import { alphabet } from "../../../core/language";
import { siteUrl } from "../../../core/page";
import { randomId } from "../../../core/saving/play";
import { store } from "../../../core/saving/site-store";
import { say } from "../../../core/texts";
import { all, element, one, setText } from "../../../core/ui/dom";
import { copy } from "../../../core/ui/share";
import type { WordleShell } from "../own-list";
import { rules } from "../rules";
import { text } from "../texts";
import { encodeHandIn } from "./hand-in";
import { sameText, type WordList } from "./list";
import { entryOnScreen, progressOf, rowsPlayed } from "./playing";
import { isRevision } from "./revision";

const paragraph = (className: string, words = ""): HTMLElement[] =>
  words ? [Object.assign(element("p", className, words), { dir: "auto" })] : [];

function reviseButton(set: string, label: string): HTMLElement {
  const button = Object.assign(element("button", "button", label), { type: "button" });
  button.dataset.revises = set;
  return button;
}

export function showListResult(shell: WordleShell, list: WordList): void {
  const [entry, { session, day }] = [entryOnScreen(shell, list), shell];
  if (!session) return;
  const { mode } = session.play;
  const progress = isRevision(mode) ? progressOf(shell, list, mode, session.state.set ?? "") : undefined;
  if (entry) setText("#answer", alphabet.capitalised(entry.word));
  const texts = [...paragraph("message", entry?.message), ...paragraph("", entry?.definition ?? entry?.clue)];
  one("#definition").replaceChildren(...texts);
  const isSet = progress !== undefined && progress.total > 1;
  const counts = { solved: progress?.solved ?? 0, count: progress?.total ?? 0 };
  setText("#set-progress", isSet ? say(progress.next ? text.progress : text.allSolved, counts) : "");
  if (progress) setText("#play-again span", progress.next ? text.nextWord : text.startAgain);
  one("#revise").replaceChildren(
    ...(day && entry?.set ? [reviseButton(entry.set, say(text.revise, { set: entry.set }))] : []),
  );
  const [handIn, again, isComplete] = [
    one("#result [data-opens=hand-in]"),
    one("#play-again"),
    isSet && !progress.next,
  ];
  handIn.hidden = !(isSet || (day && (entry?.set || window.ownList?.link)));
  handIn.classList.toggle("primary", isComplete);
  if (isComplete) again.classList.remove("primary");
  if (progress) one("#set-progress").after(again);
  one("#result").classList.toggle("of-a-set", isSet);
}

export function showSets(shell: WordleShell, list: WordList): void {
  const sets = list.sets(rowsPlayed(shell));
  one("#sets div").replaceChildren(...sets.reverse().map((set) => reviseButton(set, set)));
  one("#sets").hidden = sets.length === 0;
}

/** The finished games of the set on screen, or else of the whole list. Of a revision, only its latest round. */
function playsToHandIn(shell: WordleShell, list: WordList) {
  const { session, day } = shell;
  const set = session?.state.set ?? (day && entryOnScreen(shell, list)?.set) ?? "";
  const rounds = (["set", "revise"] as const).flatMap((mode) => progressOf(shell, list, mode, set).plays);
  const words = list.words(undefined, set);
  const games = shell.log.finished().flatMap(({ id, mode, puzzle, moves }) => {
    if (!is(rules.puzzle, puzzle) || mode === "practice" || mode === "challenge") return [];
    const { answer, limit, spelling = alphabet.written(answer) } = puzzle;
    const counts = isRevision(mode) ? !set || rounds.some((play) => play.id === id) : true;
    const isListed = words.some(({ word }) => sameText(word, spelling) || list.letters(word) === answer);
    return counts && isListed ? { spelling, answer, limit, moves } : [];
  });
  return { set, games };
}

/** It tells apart two pupils of one name. */
function deviceMark(): string {
  const mark = store.read("device", string()) ?? randomId().slice(0, 4);
  store.write("device", string(), mark);
  return mark;
}

export function showHandIn(shell: WordleShell, list: WordList): Promise<void> {
  const [name, box] = [one<HTMLInputElement>("#pupil"), one<HTMLTextAreaElement>("#hand-in-code")];
  const show = async (): Promise<void> => {
    const [{ set, games }, typed] = [playsToHandIn(shell, list), name.value];
    const letters = [...new Set(games.flatMap((game) => [...game.moves.join("")]))].filter(
      (x) => alphabet.written(x) !== x,
    );
    const code = await encodeHandIn({
      list: shell.info.id,
      title: shell.info.title,
      pupil: typed.trim(),
      device: deviceMark(),
      at: Math.floor((shell.log.finished().at(-1)?.at ?? 0) / 60),
      standIns: Object.fromEntries(letters.map((letter) => [letter, alphabet.written(letter)])),
      games,
    });
    if (typed !== name.value) return;
    const isReady = typed.trim() !== "" && games.length > 0;
    setText(
      "#hand-in-count",
      [set, say(text.gamesToHandIn, { count: games.length })].filter(Boolean).join(" · "),
    );
    box.value = isReady ? `${new URL("results/", siteUrl)}#${code}` : "";
    for (const button of all<HTMLButtonElement>("#hand-in .buttons button")) button.disabled = !isReady;
  };
  name.oninput = show;
  one("#hand-in-copy").onclick = () => copy(box.value, one("#hand-in"));
  Object.assign(one("#hand-in-send"), {
    hidden: !("share" in navigator),
    onclick: () => navigator.share({ text: box.value }).catch(() => {}),
  });
  return show();
}

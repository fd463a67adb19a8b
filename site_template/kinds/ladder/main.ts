import { addDays, hasPuzzle, localDay, puzzleNumber, rowOf } from "../../core/calendar";
import { data } from "../../core/data";
import { isLetter, type Key } from "../../core/keys";
import { alphabet } from "../../core/language";
import type { Session } from "../../core/saving/session";
import { type Change, Shell } from "../../core/shell";
import { histogram, totals } from "../../core/statistics";
import { say } from "../../core/texts";
import { rowAfter } from "../../core/typing";
import { beforeOpening } from "../../core/ui/dialogs";
import { focusBoard, onClick, one, prefersStillness } from "../../core/ui/dom";
import { showFigures, showHistogram } from "../../core/ui/figures";
import { showHelpOnFirstVisit } from "../../core/ui/first-help";
import { startKeyboard } from "../../core/ui/keyboard";
import { announce, toast } from "../../core/ui/messages";
import { report } from "../../core/ui/refusal";
import { animate } from "../../core/ui/tiles";
import { describe, draftLength, drawDraft, drawGoal, drawLadder, lastRow } from "./board";
import { startExplaining } from "./explain";
import { Lexicon } from "./lexicon";
import { showNoYesterday, showOutcome, showReview, showYesterday } from "./panels";
import { rain } from "./rain";
import { Routes } from "./routes";
import { hintMove, type Ladder, lastWord, type Puzzle, refuseWord, rules, UNDO } from "./rules";
import type { LadderFile } from "./shapes";
import { text } from "./texts";
import { shareLines, verdict } from "./wording";

const CELEBRATION_MS = 1900;
const EXTRA_STEPS = [0, 1, 2, 3, 4, 5];

const lexicon = data("ladder", (file: LadderFile) => {
  const words = new Lexicon(file);
  alphabet.learn(words.commonestSpellings());
  return words;
});
const routesByTarget = new Map<string, Routes>();
let draft = "";
let opened = false;

const shell = new Shell<Puzzle, Ladder>({
  rules,
  daily: async (row) => (await lexicon()).scheduled(row) as Puzzle,
  modes: { practice: practicePuzzle },
  render,
  shareLines: ({ state }) => shareLines(state, emojiOf(state)),
});

function emojiOf(ladder: Ladder): string {
  return lexicon.loaded?.target(ladder.target)?.emoji ?? "🎉";
}

async function routesTo(target: string): Promise<Routes> {
  const routes = routesByTarget.get(target) ?? new Routes(await lexicon(), target);
  routesByTarget.set(target, routes);
  return routes;
}

async function practicePuzzle(): Promise<Puzzle> {
  const { start, target } = (await lexicon()).randomStart();
  return { start, target, par: (await routesTo(target)).distance(start) as number };
}

function render({ state, over }: Session<Puzzle, Ladder>, change: Change): void {
  // Letters typed while the first puzzle was loading are kept.
  const typed = opened && change !== "synced" ? "" : draft;
  opened = true;
  drawLadder(state, over);
  drawGoal(state, lexicon.loaded?.target(state.target));
  setDraft(over ? "" : typed || shell.draft);
  if (change !== "moved") return;
  if (over) finish(state);
  else
    announce(
      state.hint
        ? say(text.spokenHint, { word: alphabet.spelling(state.hint) })
        : describe(lastWord(state), state.target),
    );
}

function setDraft(letters: string): void {
  draft = shell.draft = letters.slice(0, draftLength());
  drawDraft(draft, shell.session?.state.hint);
}

function finish(ladder: Ladder): void {
  announce(verdict(ladder));
  if (ladder.gaveUp) {
    shell.openAfter("statistics", 0);
    return;
  }
  animate(lastRow(), "bounce");
  rain(emojiOf(ladder));
  shell.openAfter("statistics", prefersStillness() ? CELEBRATION_MS / 4 : CELEBRATION_MS);
}

const isWord = async (word: string): Promise<boolean> => (await lexicon()).has(word);

async function press(key: Key): Promise<void> {
  if (shell.session?.over) return;
  if (key === "Enter") {
    const [words] = await Promise.all([lexicon(), shell.ready()]);
    // A hint shows in the empty tiles, and what shows is what is played.
    const shown = draft + (shell.session?.state.hint?.slice(draft.length) ?? "");
    return report(refuseWord(shown, draftLength(), (word) => words.has(word)) ?? shell.move(shown));
  }
  if (key === "Backspace") setDraft(draft.slice(0, -1));
  else if (isLetter(key)) setDraft(await rowAfter(alphabet, draft, key, draftLength(), isWord));
}

async function giveHint(): Promise<void> {
  const session = await shell.ready();
  if (!session) return;
  const [routes, from] = [await routesTo(session.state.target), lastWord(session.state)];
  const next = routes.next(from);
  // Off the button, the next Enter plays the hint.
  focusBoard();
  if (routes.isLonger(from)) toast(text.longer);
  if (next) report(shell.move(hintMove(next)));
  else toast(text.noHint);
}

function fillStatistics(): void {
  const [games, { session }] = [shell.log.finished(), shell];
  const label = (extra: number, next?: number): string =>
    next ? `+${extra}` : say(text.orMore, { count: extra });
  void showOutcome(session?.over ? session.state : undefined, routesTo);
  showFigures({ ...totals(games), ...shell.streaks(games) });
  showHistogram(histogram(games, EXTRA_STEPS, label, session?.play.id));
}

async function fillReview(): Promise<void> {
  const ladder = shell.session?.state;
  if (ladder) showReview(ladder, await lexicon(), await routesTo(ladder.target));
}

async function fillYesterday(): Promise<void> {
  const [day, { calendar }, words] = [addDays(localDay(), -1), shell.info, await lexicon()];
  const isUnfinished = Boolean(shell.lateDaily);
  const puzzle =
    hasPuzzle(calendar, day) && !isUnfinished ? words.scheduled(rowOf(calendar, day)) : undefined;
  one("#finish-yesterday").hidden = !isUnfinished;
  one("#finish-yesterday").dataset.plays = day;
  if (puzzle) showYesterday(puzzleNumber(calendar, day), puzzle, words, await routesTo(puzzle.target));
  else showNoYesterday(isUnfinished);
}

shell.start(lexicon());
startKeyboard(press);
startExplaining();
onClick("#undo", () => report(shell.move(UNDO)));
onClick("#hint", giveHint);
beforeOpening("statistics", fillStatistics);
beforeOpening("review", fillReview);
beforeOpening("yesterday", fillYesterday);
shell.openFirst();
showHelpOnFirstVisit(shell);
void lexicon().then(
  (words) => shell.session && drawGoal(shell.session.state, words.target(shell.session.state.target)),
);

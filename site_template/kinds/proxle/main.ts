import { localDay, puzzlesBefore } from "../../core/calendar";
import { data } from "../../core/data";
import { Words } from "../../core/dictionary";
import { isLetter, type Key } from "../../core/keys";
import { alphabet, worded } from "../../core/language";
import { duplicateNote } from "../../core/repeats";
import type { Session } from "../../core/saving/session";
import type { WordsFile } from "../../core/shapes";
import { type Change, Shell } from "../../core/shell";
import { learnSpellings } from "../../core/spellings";
import { say } from "../../core/texts";
import { beforeOpening, confirmed } from "../../core/ui/dialogs";
import { focusOn, onClick, one, prefersStillness, setText } from "../../core/ui/dom";
import { showHelpOnFirstVisit } from "../../core/ui/first-help";
import { startKeyboard } from "../../core/ui/keyboard";
import { announce, toast } from "../../core/ui/messages";
import { report } from "../../core/ui/refusal";
import { drawDraft, drawHunt, showStatus, spokenGuess, spokenPlace } from "./board";
import { readingOf } from "./hints";
import { Lexicon, scheduledPuzzle } from "./lexicon";
import { ATTACK, showNearest, showOutcome, showStatistics } from "./panels";
import { guessMove, type Hunt, inSlots, type Puzzle, placed, refuseGuess, rules, SLOTS } from "./rules";
import type { MeaningFile } from "./shapes";
import { text } from "./texts";
import { theme } from "./theme";
import { shareLines, summary, turnText, verdict } from "./wording";

const CELEBRATION_MS = 1500;
const DAYS_KEPT_SECRET = 60;
const LENGTHS = [3, 4, 5];
const SLIDES = new Map(Object.entries({ ArrowLeft: -1, ArrowRight: 1, Home: -SLOTS, End: SLOTS }));

const days = data("proxle-days", (rows: string[]) => rows);
const spellings = Promise.all(LENGTHS.map(learnSpellings));
const lexicon = Promise.all([
  data("meaning", (file: MeaningFile) => file)(),
  Promise.all(LENGTHS.map((length) => data(`words-${length}`, (file: WordsFile) => new Words(file))())),
  spellings,
]).then(([file, words]) => new Lexicon(file, words));
let draft = placed("", 0);
let opened = false;

const shell = new Shell<Puzzle, Hunt>({
  rules,
  daily: async (row) => scheduledPuzzle((await days())[row] as string),
  modes: {
    practice: randomPuzzle,
    [ATTACK]: async () => ({ ...(await randomPuzzle()), unlimited: true }),
  },
  modeNames: { [ATTACK]: text.attack },
  render,
  shareLines: ({ state }) => shareLines(state),
});

/** It is none of the coming days' words, which a short list of answers would soon give away. */
async function randomPuzzle(): Promise<Puzzle> {
  const today = puzzlesBefore(shell.info.calendar, localDay());
  const coming = (await days())
    .slice(today, today + DAYS_KEPT_SECRET)
    .map((row) => scheduledPuzzle(row).word);
  const past = (await days()).slice(0, today).map((row) => scheduledPuzzle(row).word);
  return (await lexicon).randomPuzzle(coming.filter((word) => !past.includes(word)));
}

function render({ state, over }: Session<Puzzle, Hunt>, change: Change): void {
  // A saved game is drawn at once, and again when its words can be spelt.
  if (change === "opened" && state.guesses.length)
    void spellings.then(() => shell.session?.state === state && drawHunt(state, over, false));
  // Letters typed while the first puzzle was loading are kept.
  if (opened && change !== "synced") draft = placed("", 0);
  opened = true;
  drawHunt(state, over, change === "moved");
  const kept = draft.word || !shell.draft ? draft : scheduledPuzzle(shell.draft);
  edit(over ? "" : kept.word, kept.slot);
  // Ranking the answer's neighbours now spares the first guess that wait.
  if (change === "opened") void lexicon.then(({ meaning }) => meaning.neighbours(state.answer.word));
  if (change === "moved") showMove(state, over);
}

function showMove(hunt: Hunt, over: boolean): void {
  const guess = hunt.gaveUp ? undefined : hunt.guesses.at(-1);
  const next = over
    ? `${verdict(hunt)} ${say(text.wordWas, { word: alphabet.spelling(hunt.answer.word) })} ${summary(hunt)}`
    : turnText(hunt);
  announce(guess ? `${spokenGuess(hunt)} ${next}` : next);
  const note = guess && !over && duplicateNote(inSlots(guess), inSlots(hunt.answer));
  if (note) toast(worded(note));
  if (over) shell.openAfter("statistics", guess ? CELEBRATION_MS / (prefersStillness() ? 3 : 1) : 0);
}

async function submit(): Promise<void> {
  const asked = shell.session;
  showStatus(text.loadingWords);
  const [words, session] = await Promise.all([lexicon, shell.ready()]);
  if (!session) return;
  showStatus(turnText(session.state));
  // The player may have turned to another puzzle while the words were on their way.
  if (session.over || (asked && asked !== session)) return;
  const refusal = refuseGuess(session.state, draft, (word) => words.has(word));
  if (refusal) return report(refusal);
  if (draft.word !== session.state.answer.word && !words.meaning.has(draft.word)) {
    if (!(await confirmed("unread"))) return edit("", 0);
  }
  const reading = readingOf(words.meaning, session.state, draft.word);
  report(shell.move(guessMove({ ...draft, reading })));
}

function edit(word: string, slot: number): void {
  draft = placed(word, slot);
  shell.draft = draft.word && `${draft.slot}${draft.word}`;
  drawDraft(draft);
}

async function press(key: Key): Promise<void> {
  if (shell.session?.over) return;
  const slide = SLIDES.get(key);
  if (key === "Enter") await submit();
  else if (key === "Backspace") edit(draft.word.slice(0, -1), draft.slot);
  else if (isLetter(key)) edit(alphabet.append(draft.word, key), draft.slot);
  else if (slide) {
    edit(draft.word, draft.slot + slide);
    announce(spokenPlace(draft));
  }
}

function fillStatistics(): void {
  const [games, { session }] = [shell.log.finished(), shell];
  showOutcome(session?.over ? session.state : undefined);
  showStatistics(games, shell.streaks(games), session?.play.id);
}

async function explore(word?: string): Promise<void> {
  const [{ meaning }, { session }] = [await lexicon, shell];
  if (!session?.over) return;
  showNearest(word ?? session.state.answer.word, session.state, meaning);
  // The button that was pressed has gone, so the focus returns to the top of the new list.
  focusOn("#nearest .panel");
  one("#nearest .panel").scrollTop = 0;
}

function showTheme(): void {
  one("#theme").setAttribute("aria-pressed", String(theme.get() === "light"));
}

shell.start(lexicon);
startKeyboard(press);
theme.apply();
onClick("#theme", () => {
  theme.set(theme.get() === "light" ? "dark" : "light");
  showTheme();
});
onClick("[data-explores]", (button) => explore(button.dataset.explores));
beforeOpening("statistics", fillStatistics);
beforeOpening("nearest", () => explore());
beforeOpening("menu", showTheme);
beforeOpening("unread", (dialog) => setText("strong", alphabet.shown(draft.word), dialog));
shell.openFirst();
one("#board").classList.add("drawn");
showHelpOnFirstVisit(shell);

import { is } from "valibot";
import { hasPuzzle, localDay, puzzlesBefore } from "../../core/calendar";
import { digitAt } from "../../core/dictionary";
import { isLetter, type Key } from "../../core/keys";
import { alphabet } from "../../core/language";
import { pick } from "../../core/random";
import { GIVE_UP } from "../../core/rules";
import { dayOf, trackOf } from "../../core/saving/play";
import type { Session } from "../../core/saving/session";
import { type Change, Shell } from "../../core/shell";
import { dayStatus } from "../../core/status";
import { say } from "../../core/texts";
import { closeDialogs, confirmed, openDialog } from "../../core/ui/dialogs";
import { focusBoard, onClick, one, prefersStillness, setText, showScreen } from "../../core/ui/dom";
import { spokenClues } from "../../core/ui/judged";
import { startKeyboard } from "../../core/ui/keyboard";
import { announce, banner } from "../../core/ui/messages";
import { report } from "../../core/ui/refusal";
import { boardLength, clearBoard, drawDraft, drawGame } from "./board";
import { challengeQuery, decodeChallenge, encodeChallenge } from "./challenge";
import { choices, chosenAnswerTheme, startChoices } from "./choices";
import {
  DAILY_LIMIT,
  leastPlayed,
  notAWord,
  type Puzzle,
  repeated,
  rules,
  type Wordle,
  wrongLength,
} from "./rules";
import { text } from "./texts";
import { modeText, shareLines, statusText } from "./wording";
import { answers, hasTheme, hasWords, offered, vocabulary } from "./words";

const FLIP_MS = 110;
const PAUSE_MS = 600;

const LONGEST_CODE_IN_AN_ID = 50;

const { dayLengths } = offered;
let draft = "";

const shell = new Shell<Puzzle, Wordle>({
  rules,
  daily: async (row, track) => puzzleFor((await vocabulary(lengthOf(track, row))).daily(row), DAILY_LIMIT),
  modes: { practice: randomPuzzle },
  tracks: dayLengths
    ? undefined
    : { parameter: "length", usual: String(offered.length), chosen: () => String(choices.length.get()) },
  opening: (track, row) => prepareBoard(lengthOf(track, row)),
  queryOf: challengeQuery,
  render,
  refresh: updateStart,
  shareLines: ({ state }) => shareLines(state),
  modeNames: { practice: text.randomWord, challenge: text.challenge },
});

function lengthOf(track?: string, row?: number): number {
  return dayLengths && row !== undefined ? digitAt(dayLengths, row) : Number(track ?? choices.length.get());
}

/** With one word a day, it is the length of a day that has passed. */
function practiceLength(): number {
  if (!dayLengths) return choices.length.get();
  const past = dayLengths.slice(0, puzzlesBefore(shell.info.calendar, localDay()));
  return past ? digitAt(pick([...past]), 0) : offered.length;
}

function puzzleFor(answer: string, limit: Puzzle["limit"], theme?: string): Puzzle {
  const difficulty = choices.difficulty.get();
  return { answer, limit, theme, difficulty: difficulty === "normal" ? undefined : difficulty };
}

async function randomPuzzle(): Promise<Puzzle | undefined> {
  const [limit, theme] = [choices.limit.get(), chosenAnswerTheme()];
  const pool = await answers(practiceLength(), theme);
  const played = shell.log.all().flatMap(({ puzzle }) => (is(rules.puzzle, puzzle) ? puzzle.answer : []));
  return pool.length ? puzzleFor(pick(leastPlayed(pool, played)), limit, theme) : undefined;
}

function prepareBoard(length: number): void {
  showScreen("play");
  clearBoard(length);
  setDraft("");
}

function setDraft(letters: string): void {
  draft = shell.draft = letters.slice(0, boardLength());
  drawDraft(draft);
}

function render({ state, over }: Session<Puzzle, Wordle>, change: Change): void {
  drawGame(state, over, change === "moved");
  setDraft(change === "moved" ? "" : draft || shell.draft);
  setText("#mode", modeText(shell.puzzleLabel, state));
  if (change === "opened") void vocabulary(state.answer.length);
  if (change !== "moved") return;
  const guess = state.gaveUp ? undefined : state.guesses.at(-1);
  announce(`${guess ? `${spokenClues(guess, state.answer)}. ` : ""}${statusText(state)}`);
  const flipping = guess && !prefersStillness() ? guess.length * FLIP_MS : 0;
  if (over) shell.openAfter("result", guess ? flipping + PAUSE_MS : 0);
}

async function submit(): Promise<void> {
  if (draft.length < boardLength()) return report(wrongLength(boardLength()));
  const [{ accepts }, session] = await Promise.all([vocabulary(draft.length), shell.ready()]);
  // The answer is always accepted, even if the dictionary has lost it since the game began.
  if (session && (draft === session.state.answer || (await accepts(draft)))) {
    return report(repeated(session.state, draft) ?? shell.move(draft));
  }
  report(notAWord(draft));
  setDraft("");
}

async function press(key: Key): Promise<void> {
  if (document.documentElement.dataset.screen !== "play") return key === "Enter" ? startGame() : undefined;
  if (shell.session?.over) return key === "Enter" ? void openDialog("result") : undefined;
  if (key === "Enter") return submit();
  if (key === "Backspace") setDraft(draft.slice(0, -1));
  else if (isLetter(key)) setDraft(alphabet.append(draft, key));
}

/** Starting a random game gives up the one before. A daily or a challenge stays as it is. */
async function startGame(): Promise<void> {
  const onScreen = shell.session?.play.mode === "practice" && !shell.session.over ? shell.session : undefined;
  const abandoned = onScreen ?? shell.unfinished("practice");
  if (abandoned?.play.moves.length) {
    if (!(await confirmed("abandon"))) return;
    abandoned.move(GIVE_UP);
  }
  closeDialogs();
  history.replaceState(null, "", "?mode=practice");
  shell.openNew("practice", randomPuzzle());
  focusBoard();
}

function showStart(): void {
  if (dayLengths) return void shell.choose("today");
  closeDialogs();
  shell.close();
  history.replaceState(null, "", "./");
  showScreen("start");
  updateStart();
}

function updateStart(): void {
  if (dayLengths) return;
  const [{ calendar }, count] = [shell.info, choices.length.get()];
  const status = text.status[dayStatus(shell.log, calendar, localDay(), [String(count)])];
  const today = hasPuzzle(calendar, localDay())
    ? `${say(text.letters, { count })} · ${status}`
    : text.noPuzzle;
  setText("#daily-status", today);
  one("#resume").hidden = !shell.unfinished("practice");
}

function openChallenge(code: string, theme: string | undefined): void {
  const puzzle = decodeChallenge(code);
  const refuse = (): void => {
    showStart();
    banner("puzzle", text.badChallenge);
  };
  if (!puzzle || !hasWords(puzzle.answer.length)) return void refuse();
  const { answer } = puzzle;
  const own = shell.log
    .finished()
    .find(
      (play) =>
        play.mode !== "challenge" && is(rules.puzzle, play.puzzle) && encodeChallenge(play.puzzle) === code,
    );
  if (own) {
    if (dayOf(own.id)) shell.choose(own.id, trackOf(own.id));
    else shell.chooseSaved(own);
    return void banner("puzzle", text.ownChallenge);
  }
  // A link can be made for any letters, and the game must never show a blocked word first.
  const checked = vocabulary(answer.length).then(async ({ fileFor, accepts }) => {
    const words = await fileFor(answer);
    if (!(await accepts(answer)) || (words.has(answer) && words.isBlocked(words.indexOf(answer))))
      return void refuse();
    return { ...puzzle, theme: hasTheme(theme, answer.length) ? theme : undefined };
  });
  shell.openNew("challenge", checked, `challenge-${code.slice(0, LONGEST_CODE_IN_AN_ID)}`);
  prepareBoard(answer.length);
}

function openFirstScreen(): void {
  const asked = new URLSearchParams(location.search);
  const challenge = asked.get("challenge");
  if (challenge !== null) openChallenge(challenge, asked.get("theme") ?? undefined);
  else if (shell.openAddress()) return;
  else if (dayLengths || shell.latestDay() !== localDay()) shell.openLatest();
  else if (shell.unfinished("practice")) shell.choose("practice");
  else showStart();
}

startChoices(updateStart);
openFirstScreen();
shell.start(vocabulary(boardLength() || choices.length.get()));
startKeyboard(press);
onClick("[data-starts]", startGame);
onClick("#play-again", () => {
  if (dayLengths) return void startGame();
  showStart();
  one("#start [data-starts]").focus({ preventScroll: true });
});

import { is } from "valibot";
import { openAddress } from "../../core/address";
import { hasPuzzle, localDay, puzzlesBefore } from "../../core/calendar";
import { digitAt } from "../../core/dictionary";
import { isLetter, type Key } from "../../core/keys";
import { alphabet } from "../../core/language";
import { latestDay, openLatest } from "../../core/midnight";
import { pick } from "../../core/random";
import { GIVE_UP } from "../../core/rules";
import { dayOf, trackOf } from "../../core/saving/play";
import type { Session } from "../../core/saving/session";
import { type Change, Shell } from "../../core/shell";
import { learnSpellings } from "../../core/spellings";
import { dayStatus } from "../../core/status";
import { say } from "../../core/texts";
import { rowAfter } from "../../core/typing";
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
  LIMITS,
  leastPlayed,
  notAWord,
  type Puzzle,
  repeated,
  rules,
  type Wordle,
  wrongLength,
} from "./rules";
import { text } from "./texts";
import { shareLines, statusText, variantText } from "./wording";
import { answers, hasTheme, hasWords, offered, vocabulary } from "./words";

const FLIP_MS = 110;
const PAUSE_MS = 600;

const LONGEST_CODE_IN_AN_ID = 50;

const { dayLengths } = offered;
const hasSetup = document.querySelector("#start") !== null;
let draft = "";

const shell = new Shell<Puzzle, Wordle>({
  rules,
  daily: async (row, track) => {
    const answer = (await vocabulary(lengthOf(track, row))).daily(row);
    return withDifficulty({ answer, limit: offered.limits[answer.length] as number });
  },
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

function withDifficulty(puzzle: Puzzle): Puzzle {
  const difficulty = choices.difficulty.get();
  return { ...puzzle, difficulty: difficulty === "normal" ? undefined : difficulty };
}

/** Until its first guess, a game follows the chosen difficulty. A challenge has its sender's. */
function applyDifficulty(): void {
  shell.session?.keep();
  for (const play of shell.log.all()) {
    if (play.moves.length || play.mode === "challenge" || !is(rules.puzzle, play.puzzle)) continue;
    shell.log.put({ ...play, puzzle: withDifficulty(play.puzzle) });
  }
  shell.refresh();
}

async function randomPuzzle(): Promise<Puzzle | undefined> {
  const [length, chosen, theme] = [practiceLength(), choices.limit.get(), chosenAnswerTheme()];
  // A list's word has as many guesses in practice as it had on its day.
  const limit = dayLengths && chosen === LIMITS[0] ? (offered.limits[length] ?? chosen) : chosen;
  const pool = await answers(length, theme);
  const played = shell.log.all().flatMap(({ puzzle }) => (is(rules.puzzle, puzzle) ? puzzle.answer : []));
  return pool.length ? withDifficulty({ answer: pick(leastPlayed(pool, played)), limit, theme }) : undefined;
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
  drawGame(state, over, Boolean(shell.day), change === "moved");
  setDraft(change === "moved" || over ? "" : draft || shell.draft);
  setText("#variant", variantText(state));
  if (state.guesses.length || over) void learnSpellings(state.answer.length).then(restate);
  if (change === "opened") void vocabulary(state.answer.length);
  if (change !== "moved") return;
  const guess = state.gaveUp ? undefined : state.guesses.at(-1);
  announce(`${guess ? `${spokenClues(guess, state.answer)}. ` : ""}${statusText(state)}`);
  const flipping = guess && !prefersStillness() ? guess.length * FLIP_MS : 0;
  if (over) shell.openAfter("result", guess ? flipping + PAUSE_MS : 0);
}

/** The status names the answer, whose spelling may have only just arrived. */
function restate(): void {
  if (shell.session) setText("#status", statusText(shell.session.state));
}

const isAccepted = async (word: string): Promise<boolean> => {
  const [{ accepts }, session] = await Promise.all([vocabulary(word.length), shell.ready()]);
  // The answer is always accepted, even if the dictionary has lost it since the game began.
  return word === session?.state.answer || accepts(word);
};

async function submit(): Promise<void> {
  if (draft.replaceAll(" ", "").length < boardLength()) return report(wrongLength(boardLength()));
  const [guess, asked] = [draft, shell.session];
  const [accepted, session] = [await isAccepted(guess), shell.session];
  // The player may have turned to another puzzle while the words were on their way.
  if (!session || (asked && asked !== session)) return;
  if (accepted) return report(repeated(session.state, guess) ?? shell.move(guess));
  report(notAWord(guess));
  setDraft("");
}

async function press(key: Key): Promise<void> {
  if (document.documentElement.dataset.screen !== "play") return key === "Enter" ? startGame() : undefined;
  if (shell.session?.over) return key === "Enter" ? void openDialog("result") : undefined;
  if (key === "Enter") return submit();
  if (key === "Backspace") setDraft(draft.slice(0, -1));
  else if (key === "Blank") setDraft(`${draft} `);
  else if (isLetter(key)) setDraft(await rowAfter(alphabet, draft, key, boardLength(), isAccepted));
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
  if (!hasSetup) return void shell.choose("today");
  closeDialogs();
  shell.close();
  history.replaceState(null, "", "./");
  showScreen("start");
  updateStart();
}

function updateStart(): void {
  if (!hasSetup) return;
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
  // A link can be made for any letters, and its word would be shown.
  const checked = vocabulary(answer.length).then(async ({ canAsk }) => {
    if (!(await canAsk(answer))) return void refuse();
    return { ...puzzle, theme: hasTheme(theme, answer.length) ? theme : undefined };
  });
  shell.openNew("challenge", checked, `challenge-${code.slice(0, LONGEST_CODE_IN_AN_ID)}`);
  prepareBoard(answer.length);
}

function openFirstScreen(): void {
  const asked = new URLSearchParams(location.search);
  const challenge = asked.get("challenge");
  if (challenge !== null) openChallenge(challenge, asked.get("theme") ?? undefined);
  else if (openAddress(shell)) return;
  else if (!hasSetup || latestDay(shell) !== localDay()) openLatest(shell);
  else if (shell.unfinished("practice")) shell.choose("practice");
  else showStart();
}

startChoices((name) => (name === "difficulty" ? applyDifficulty() : updateStart()));
openFirstScreen();
shell.start(vocabulary(boardLength() || choices.length.get()));
startKeyboard(press);
onClick("[data-starts]", startGame);
onClick("#play-again", () => {
  if (!hasSetup) return void startGame();
  showStart();
  one("#start [data-starts]").focus({ preventScroll: true });
});

import { is } from "valibot";
import { localDay } from "../../core/calendar";
import { isLetter, type Key } from "../../core/keys";
import { alphabet } from "../../core/language";
import { pick } from "../../core/random";
import { GIVE_UP } from "../../core/rules";
import type { Session } from "../../core/saving/session";
import { type Change, Shell } from "../../core/shell";
import { dayStatus } from "../../core/status";
import { say } from "../../core/texts";
import { beforeOpening, closeDialogs, confirmed, openDialog } from "../../core/ui/dialogs";
import { focusBoard, onClick, one, prefersStillness, setText, showScreen } from "../../core/ui/dom";
import { spokenClues } from "../../core/ui/judged";
import { startKeyboard } from "../../core/ui/keyboard";
import { announce, banner } from "../../core/ui/messages";
import { report } from "../../core/ui/refusal";
import { copy } from "../../core/ui/share";
import { boardLength, clearBoard, drawDraft, drawGame } from "./board";
import { decodeChallenge, encodeChallenge } from "./challenge";
import { choices, chosenAnswerTheme, startChoices } from "./choices";
import { showCoach } from "./coach-panel";
import { showHistory, showResult, showStatistics } from "./panels";
import { DAILY_LIMIT, leastPlayed, notAWord, type Puzzle, rules, type Wordle, wrongLength } from "./rules";
import { text } from "./texts";
import { modeText, shareLines, statusText } from "./wording";
import { answers, hasWords, offered, vocabulary } from "./words";

const FLIP_MS = 110;
const PAUSE_MS = 600;

let draft = "";

const shell = new Shell<Puzzle, Wordle>({
  rules,
  daily: async (row, track) => puzzleFor((await vocabulary(Number(track))).daily(row), DAILY_LIMIT),
  modes: { practice: randomPuzzle },
  tracks: { parameter: "length", usual: String(offered.length), chosen: () => String(choices.length.get()) },
  opening: (track) => prepareBoard(Number(track ?? choices.length.get())),
  render,
  refresh: updateStart,
  shareLines: ({ state }) => shareLines(state),
  modeNames: { practice: text.randomWord, challenge: text.challenge },
});

function puzzleFor(answer: string, limit: Puzzle["limit"], theme?: string): Puzzle {
  const difficulty = choices.difficulty.get();
  return { answer, limit, theme, difficulty: difficulty === "normal" ? undefined : difficulty };
}

async function randomPuzzle(): Promise<Puzzle> {
  const [limit, theme] = [choices.limit.get(), chosenAnswerTheme()];
  const pool = await answers(choices.length.get(), theme);
  const played = shell.log.all().flatMap(({ puzzle }) => (is(rules.puzzle, puzzle) ? puzzle.answer : []));
  return puzzleFor(pick(leastPlayed(pool, played)), limit, theme);
}

function prepareBoard(length: number): void {
  draft = "";
  showScreen("play");
  clearBoard(length);
  drawDraft(draft);
}

function render({ state, over }: Session<Puzzle, Wordle>, change: Change): void {
  if (change === "moved") draft = "";
  drawGame(state, over, change === "moved");
  drawDraft(draft);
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
  if (accepts(draft) || draft === session?.state.answer) return report(shell.move(draft));
  report(notAWord(draft));
  draft = "";
  drawDraft(draft);
}

async function press(key: Key): Promise<void> {
  if (document.documentElement.dataset.screen !== "play") return key === "Enter" ? startGame() : undefined;
  if (shell.session?.over) return key === "Enter" ? void openDialog("result") : undefined;
  if (key === "Enter") return submit();
  if (key === "Backspace") draft = draft.slice(0, -1);
  else if (isLetter(key)) draft = alphabet.append(draft, key).slice(0, boardLength());
  drawDraft(draft);
}

/** Starting a game gives up the one on screen, and any random one that was left unfinished. */
async function startGame(): Promise<void> {
  const left = [shell.session, shell.unfinished("practice")];
  const abandoned = left.flatMap((session) =>
    session && !session.over && session.play.moves.length ? session : [],
  );
  if (abandoned.length > 0 && !(await confirmed())) return;
  for (const session of abandoned) session.move(GIVE_UP);
  closeDialogs();
  history.replaceState(null, "", "?mode=practice");
  shell.openNew("practice", randomPuzzle());
  focusBoard();
}

function showStart(): void {
  closeDialogs();
  shell.close();
  history.replaceState(null, "", "./");
  showScreen("start");
  updateStart();
}

function updateStart(): void {
  const status = dayStatus(shell.log, shell.info.calendar, localDay(), [String(choices.length.get())]);
  setText("#daily-status", `${say(text.letters, { count: choices.length.get() })} · ${text.status[status]}`);
  one("#resume").hidden = !shell.unfinished("practice");
}

function openChallenge(code: string): void {
  const puzzle = decodeChallenge(code);
  const refuse = (): void => {
    showStart();
    banner("puzzle", text.badChallenge);
  };
  if (!puzzle || !hasWords(puzzle.answer.length)) {
    refuse();
    return;
  }
  shell.openNew("challenge", Promise.resolve(puzzle), `challenge-${code}`);
  prepareBoard(puzzle.answer.length);
  // A link can be made for any letters, and the game must never show a blocked word first.
  void vocabulary(puzzle.answer.length).then(({ words }) => {
    const index = words.indexOf(puzzle.answer);
    if (index < 0 || words.isBlocked(index)) refuse();
  });
}

function openFirstScreen(): void {
  const challenge = new URLSearchParams(location.search).get("challenge");
  if (challenge !== null) openChallenge(challenge);
  else if (shell.openAddress()) return;
  else if (shell.latestDay() !== localDay()) shell.openLatest();
  else if (shell.unfinished("practice")) shell.choose("practice");
  else showStart();
}

function onFinished(show: (game: Wordle) => unknown): () => void {
  return () => shell.session?.over && show(shell.session.state);
}

function copyChallenge(game: Wordle): Promise<void> {
  return copy(new URL(`?challenge=${encodeChallenge(game)}`, location.href).href, one("#challenge-area"));
}

startChoices(updateStart);
openFirstScreen();
shell.start(vocabulary(boardLength() || choices.length.get()));
startKeyboard(press);
onClick("[data-starts]", startGame);
onClick("#play-again", () => {
  showStart();
  one("#start [data-starts]").focus({ preventScroll: true });
});
onClick("#challenge", onFinished(copyChallenge));
beforeOpening("result", onFinished(showResult));
beforeOpening("coach", onFinished(showCoach));
beforeOpening("history", () => showHistory(shell.log.finished()));
beforeOpening("statistics", () => {
  const games = shell.log.finished();
  showStatistics(games, shell.streaks(games), shell.session?.play.id);
});

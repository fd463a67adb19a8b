/** Wordle's page: from keys to moves, and from moves to the board. */
import { is } from "valibot";
import { addressOf } from "../../core/address";
import { isLetter, type Key } from "../../core/keys";
import { alphabet } from "../../core/language";
import type { Session } from "../../core/saving/session";
import { type Change, Shell } from "../../core/shell";
import { learnSpellings } from "../../core/spellings";
import { rowAfter } from "../../core/typing";
import { openDialog } from "../../core/ui/dialogs";
import { onClick, prefersStillness, setText, showScreen } from "../../core/ui/dom";
import { spokenClues } from "../../core/ui/judged";
import { startKeyboard } from "../../core/ui/keyboard";
import { announce, banner } from "../../core/ui/messages";
import { report } from "../../core/ui/refusal";
import { boardLength, clearBoard, drawDraft, drawGame } from "./board";
import { challengeQuery } from "./challenge";
import { choices, startChoices, withDifficulty } from "./choices";
import { dailyPuzzle, lengthOf, randomPuzzle } from "./dealing";
import type { OwnList, WordleShell } from "./own-list";
import { notAWord, type Puzzle, repeated, rules, type Wordle, wrongLength } from "./rules";
import { Screens } from "./screens";
import { text } from "./texts";
import { gapsIn, shareLines, signsOf, statusText, variantText } from "./wording";
import { offered, vocabulary } from "./words";

const FLIP_MS = 110;
const PAUSE_MS = 600;
/** With fewer words of a length, a dictionary would refuse most real guesses. */
const FEWEST_WORDS_TO_JUDGE = 50;

let shell: WordleShell;
let screens: Screens;
let draft = "";

/** Until its first guess, a game follows the chosen difficulty. A challenge has its sender's. */
function applyDifficulty(): void {
  shell.session?.keep();
  for (const play of shell.log.all()) {
    if (play.moves.length || play.mode === "challenge" || !is(rules.puzzle, play.puzzle)) continue;
    shell.log.put({ ...play, puzzle: withDifficulty(play.puzzle) });
  }
  shell.refresh();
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
  drawGame(state, over, Boolean(shell.day || state.spelling), change === "moved");
  setDraft(change === "moved" || over ? "" : draft || shell.draft);
  setText("#variant", variantText(state));
  if (alphabet.hasSigns) setText("#signs", signsOf(state));
  void window.ownList?.showClue();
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

/** The answer is always a word, even if the dictionary has lost it since the game began. */
async function isWord(guess: string): Promise<boolean> {
  const [{ has }, session, listed] = await Promise.all([
    vocabulary(guess.length),
    shell.ready(),
    window.ownList?.spellingOf(guess),
  ]);
  return guess === session?.state.answer || (await has(guess)) || listed !== undefined;
}

/** Where the dictionary cannot judge a guess, any letters will do. */
async function isAccepted(guess: string): Promise<boolean> {
  if (await isWord(guess)) return true;
  const { length } = (await vocabulary(guess.length)).words.list;
  const isPhrase = shell.session !== undefined && gapsIn(shell.session.state).length > 0;
  return isPhrase || length < (window.ownList ? FEWEST_WORDS_TO_JUDGE : 1);
}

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
  // Until a list's word has arrived, nothing says how long the row is.
  if (window.ownList && !shell.session) await shell.ready();
  if (document.documentElement.dataset.screen !== "play")
    return key === "Enter" ? screens.startGame() : undefined;
  if (shell.session?.over) return key === "Enter" ? void openDialog("result") : undefined;
  if (key === "Enter") return submit();
  if (key === "Backspace") setDraft(draft.slice(0, -1));
  else if (key === "Blank") setDraft(`${draft} `);
  else if (isLetter(key)) setDraft(await rowAfter(alphabet, draft, key, boardLength(), isWord));
}

export function start(own?: OwnList): void {
  window.ownList = own;
  const hasOneTrack = Boolean(offered.dayLengths || own?.link);
  shell = new Shell<Puzzle, Wordle>(
    {
      rules,
      daily: dailyPuzzle,
      modes: { practice: () => randomPuzzle(shell) },
      tracks: hasOneTrack
        ? undefined
        : { parameter: "length", usual: String(offered.length), chosen: () => String(choices.length.get()) },
      opening: (track, row) => prepareBoard(lengthOf(track, row)),
      queryOf: (state, mode) =>
        state.set === undefined ? challengeQuery(state) : `${mode}=${encodeURIComponent(state.set)}`,
      render,
      refresh: () => screens.updateStart(),
      shareLines: ({ state }) => shareLines(state),
      modeNames: {
        practice: text.randomWord,
        challenge: text.challenge,
        revise: text.revision,
        set: own?.link ? text.wordList : text.revision,
      },
    },
    own?.link,
  );
  screens = new Screens(shell);
  startChoices((name) => (name === "difficulty" ? applyDifficulty() : screens.updateStart()));
  const opened = screens.openFirst();
  const playable = (): Promise<unknown> => vocabulary(boardLength() || choices.length.get());
  shell.start(own ? opened.then(() => shell.ready()).then(playable) : playable());
  startKeyboard(own ? (key) => opened.then(() => press(key)) : press);
  onClick("[data-starts]", () => screens.startGame());
  onClick("#play-again", () => screens.playOn());
  addEventListener("hashchange", () => location.reload());
}

export const linkCode = /^#list=(.*)/.exec(location.hash)?.[1];

/** The site's own game opens instead. */
export function refuseLink(message: string, own?: OwnList): void {
  history.replaceState(null, "", addressOf("").replace(/#.*/s, ""));
  start(own);
  banner("link", message);
}

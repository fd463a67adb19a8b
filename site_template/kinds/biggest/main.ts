import { openAddress } from "../../core/address";
import { hasPuzzle, localDay } from "../../core/calendar";
import { data } from "../../core/data";
import type { Words } from "../../core/dictionary";
import { isEmbedded } from "../../core/embedded";
import { isLetter, type Key } from "../../core/keys";
import { alphabet } from "../../core/language";
import { whenDialogsArrive } from "../../core/load-later";
import { latestDay, openLatest } from "../../core/midnight";
import type { Session } from "../../core/saving/session";
import { type Change, Shell } from "../../core/shell";
import { histogram, totals } from "../../core/statistics";
import { dayStatus } from "../../core/status";
import { say } from "../../core/texts";
import { beforeOpening, confirmed, fillBeforeShowing } from "../../core/ui/dialogs";
import { focusBoard, focusOn, onClick, one, setText, showScreen } from "../../core/ui/dom";
import { showFigures, showHistogram } from "../../core/ui/figures";
import { startKeyboard } from "../../core/ui/keyboard";
import { announce, toast } from "../../core/ui/messages";
import { animate } from "../../core/ui/tiles";
import { wordsOf } from "./answers";
import { drawDraft, drawRound, onTapInGuess } from "./board";
import { Catalogue, type Round } from "./catalogue";
import { type Draft, EMPTY, edit, moveTo, without, withTyped } from "./editor";
import { type Insight, insight } from "./insight";
import { drawResults, meanings } from "./results";
import { awaitsVerdict, type Puzzle, points, type Run, rules, SKIP, sum, verdictMove } from "./rules";
import type { CatalogueFile } from "./shapes";
import { text } from "./texts";
import { bestPoints, shareLines } from "./wording";

const SCORE_BARS = [0, 20, 30, 40, 50, 60, 70];
/** Skip rests this long, or a second press would skip a round that the player has not seen. */
const SKIP_REST_MS = 900;

const catalogue = data("rounds", (file: CatalogueFile) => {
  alphabet.learn(file.spellings);
  return new Catalogue(file);
});

let draft = EMPTY;
let round: Round | undefined;
let insights: Insight[] = [];

const shell = new Shell<Puzzle, Run>({
  rules,
  daily: async (row) => (await catalogue()).file.days[row] as Puzzle,
  modes: {
    practice: async () => (await catalogue()).randomSet(),
    classic: async () => {
      const rounds = await catalogue();
      return rounds.file.classic.length ? rounds.file.classic : rounds.randomSet();
    },
  },
  modeNames: { classic: text.classic },
  opening: () => {
    round = undefined;
    showScreen("play");
    setDraft(EMPTY);
  },
  render,
  refresh: showDailyStatus,
  shareLines: ({ state }) => shareLines(state, bestPoints(state, insights)),
});

function setDraft(next: Draft): void {
  draft = next;
  shell.draft = draft.text;
  drawDraft(draft, round);
}

async function render(session: Session<Puzzle, Run>, change: Change): Promise<void> {
  const { state } = session;
  const isStale = (): boolean => shell.session?.state !== state;
  if (change !== "opened") draft = EMPTY;
  if (!draft.text) draft = { text: shell.draft, cursor: shell.draft.length };
  const rounds = catalogue.loaded ?? (await catalogue());
  if (isStale()) return;
  if (state.words.length < state.ids.length) {
    // While the player thinks of the next word.
    for (const id of state.ids.slice(0, state.words.length)) void wordsOf(id);
    round = rounds.round(state.ids[state.words.length]);
    drawRound(state, round);
    sayIfRuledOut(draft.text);
    setDraft(without(draft, round.ruledOut));
    announce(say(text.spokenRound, { round: state.words.length + 1, prompt: round.prompt }));
    return;
  }
  round = undefined;
  setDraft(EMPTY);
  setText("#missing", text.checking);
  const [words] = await Promise.all([Promise.all(state.ids.map(wordsOf)), meanings()]);
  if (isStale()) return;
  if (awaitsVerdict(state))
    shell.move(verdictMove(state, (word, at) => (words[at] as Words[]).some((part) => part.has(word))));
  else whenDialogsArrive(() => isStale() || showResults(state, rounds, words));
}

function showResults(run: Run, rounds: Catalogue, words: Words[][]): void {
  const played = run.ids.map((id) => rounds.round(id));
  insights = played.map((each, at) => insight(each, words[at] as Words[], run.words[at] as string));
  drawResults(run, played, insights);
  const screen = one("#results");
  one(".game").append(screen);
  fillBeforeShowing(screen);
  showScreen("results");
  announce(say(text.spokenEnd, { valid: points(run).filter(Boolean).length, count: run.ids.length }));
  screen.scrollTop = 0;
  focusOn("#score");
}

async function currentRound(): Promise<Round | undefined> {
  await Promise.all([shell.ready(), catalogue()]);
  return round;
}

async function submit(): Promise<void> {
  const current = await currentRound();
  if (!current) return;
  const missing = current.missing(draft.text);
  if (draft.text && !missing) return void shell.move(draft.text);
  animate(one("#box"), "shake");
  announce(missing ?? text.typeAWord);
}

async function skip(): Promise<void> {
  const current = await currentRound();
  const button = one("#skip");
  if (!current || button.hasAttribute("aria-disabled")) return;
  if ((draft.text && !(await confirmed())) || current !== round) return;
  shell.move(SKIP);
  button.setAttribute("aria-disabled", "true");
  setTimeout(() => button.removeAttribute("aria-disabled"), SKIP_REST_MS);
}

function sayIfRuledOut(typed: string): void {
  const letter = [...typed].find((each) => round?.ruledOut.includes(each));
  if (!letter) return;
  toast(say(text.ruledOut, { letter: alphabet.shown(letter) }));
  animate(one("#box"), "shake");
}

function start(): void {
  shell.choose(one<HTMLInputElement>('[name="mode"]:checked').value);
}

function press(key: Key): unknown {
  const { screen = "start" } = document.documentElement.dataset;
  if (screen !== "play") return screen === "start" && key === "Enter" && start();
  if (key === "Enter") return submit();
  if (!isLetter(key)) return setDraft(edit(draft, key));
  const typed = alphabet.append(draft.text.slice(0, draft.cursor), key);
  sayIfRuledOut(typed);
  return setDraft(withTyped(draft, typed, round?.ruledOut));
}

function showDailyStatus(): void {
  const [{ calendar }, today] = [shell.info, localDay()];
  setText(
    "#daily-status",
    hasPuzzle(calendar, today) ? text.status[dayStatus(shell.log, calendar, today)] : text.noPuzzle,
  );
}

function showStart(): void {
  shell.close();
  showDailyStatus();
  showScreen("start");
}

function fillStatistics(part: HTMLElement): void {
  const games = shell.log.finished();
  // The classic set is longer, so its totals would not compare.
  const fives = games.filter(({ mode }) => mode !== "classic");
  const scores = fives.map(({ result }) => result.score);
  const label = (floor: number, next?: number): string => (next ? `${floor}–${next - 1}` : `${floor}+`);
  const counted = fives.map((game) => ({ ...game, result: { ...game.result, won: true } }));
  showFigures({ ...totals(games), ...shell.streaks(games) }, part);
  showHistogram(histogram(counted, SCORE_BARS, label, shell.session?.play.id), part);
  const average = Math.round(sum(scores) / scores.length);
  setText("#records", scores.length ? say(text.records, { best: Math.max(...scores), average }) : "");
  const classic = games.flatMap(({ mode, result }) => (mode === "classic" ? result.score : []));
  setText("#classic-record", classic.length ? say(text.classicRecord, { best: Math.max(...classic) }) : "");
}

shell.start(catalogue());
startKeyboard(press);
onTapInGuess((cursor) => setDraft(moveTo(draft, cursor)));
onClick("#start-game", start);
onClick("#clear", () => setDraft(EMPTY));
onClick("#submit", () => {
  // The button is about to be disabled, which would drop the focus.
  focusBoard();
  void submit();
});
onClick("#skip", skip);
onClick("#to-start", () => {
  if (isEmbedded) return shell.choose("practice");
  history.replaceState(null, "", "./");
  showStart();
  focusOn("#start-game");
});
beforeOpening("statistics", fillStatistics);
beforeOpening("results", fillStatistics);
if (!openAddress(shell)) {
  if (shell.log.get(latestDay(shell))) openLatest(shell);
  else showStart();
}

/** What the page opens on, and the ways from one game to the next. */
import { is } from "valibot";
import { addressOf, openAddress } from "../../core/address";
import { hasPuzzle, localDay } from "../../core/calendar";
import { isEmbedded } from "../../core/embedded";
import { latestDay, openLatest } from "../../core/midnight";
import { GIVE_UP } from "../../core/rules";
import { dayOf, trackOf } from "../../core/saving/play";
import { dayStatus } from "../../core/status";
import { say } from "../../core/texts";
import { closeDialogs, confirmed } from "../../core/ui/dialogs";
import { focusBoard, focusOn, one, setText, showScreen } from "../../core/ui/dom";
import { banner } from "../../core/ui/messages";
import { decodeChallenge, encodeChallenge } from "./challenge";
import { choices } from "./choices";
import { randomPuzzle } from "./dealing";
import type { WordleShell } from "./own-list";
import { type Puzzle, rules } from "./rules";
import { text } from "./texts";
import { hasTheme, hasWords, vocabulary } from "./words";

const LONGEST_CODE_IN_AN_ID = 50;

export class Screens {
  private readonly hasSetup =
    document.querySelector("#start") !== null && !window.ownList?.link && !isEmbedded;

  constructor(private readonly shell: WordleShell) {}

  /** Settles once it is known which puzzle is opening. */
  async openFirst(): Promise<void> {
    const [{ shell }, asked] = [this, new URLSearchParams(location.search)];
    const challenge = asked.get("challenge");
    if (challenge !== null) this.openChallenge(challenge, asked.get("theme") ?? undefined);
    else if ((window.ownList && (await window.ownList.openAsked())) || openAddress(shell)) return;
    else if (!this.hasSetup || latestDay(shell) !== localDay()) openLatest(shell);
    else if (shell.unfinished("practice")) shell.choose("practice");
    else this.showStart();
  }

  /** From a result: the set's next word, or another random game. */
  async playOn(): Promise<void> {
    if (await window.ownList?.playOn()) return;
    if (!this.hasSetup) return this.startGame();
    this.showStart();
    focusOn("#start [data-starts]");
  }

  /** Starting a random game gives up the one before. A daily or a challenge stays as it is. */
  async startGame(): Promise<void> {
    const { shell } = this;
    const onScreen =
      shell.session?.play.mode === "practice" && !shell.session.over ? shell.session : undefined;
    const abandoned = onScreen ?? shell.unfinished("practice");
    if (abandoned?.play.moves.length) {
      if (!(await confirmed("abandon"))) return;
      abandoned.move(GIVE_UP);
    }
    closeDialogs();
    history.replaceState(null, "", addressOf("mode=practice"));
    shell.openNew("practice", randomPuzzle(shell));
    focusBoard();
  }

  updateStart(): void {
    if (!this.hasSetup) return;
    const [{ info, log }, count] = [this.shell, choices.length.get()];
    const status = text.status[dayStatus(log, info.calendar, localDay(), [String(count)])];
    const today = hasPuzzle(info.calendar, localDay())
      ? `${say(text.letters, { count })} · ${status}`
      : text.noPuzzle;
    setText("#daily-status", today);
    one("#resume").hidden = !this.shell.unfinished("practice");
  }

  private showStart(): void {
    if (!this.hasSetup) return void this.shell.choose("today");
    closeDialogs();
    this.shell.close();
    history.replaceState(null, "", addressOf(""));
    showScreen("start");
    this.updateStart();
  }

  private openChallenge(code: string, theme: string | undefined): void {
    const [{ shell }, puzzle] = [this, decodeChallenge(code)];
    const refuse = (): undefined => {
      this.showStart();
      banner("puzzle", text.badChallenge);
    };
    if (!puzzle || !hasWords(puzzle.answer.length)) return void refuse();
    const { answer } = puzzle;
    const isThis = (other: unknown): boolean => is(rules.puzzle, other) && encodeChallenge(other) === code;
    const own = shell.log.finished().find((play) => play.mode !== "challenge" && isThis(play.puzzle));
    if (own) {
      if (dayOf(own.id)) shell.choose(own.id, trackOf(own.id));
      else shell.chooseSaved(own);
      return void banner("puzzle", text.ownChallenge);
    }
    // A link can be made for any letters, and its word would be shown.
    const checked = async (): Promise<Puzzle | undefined> => {
      const spelling = await window.ownList?.spellingOf(answer);
      if (!spelling && !(await (await vocabulary(answer.length)).canAsk(answer))) return refuse();
      return { ...puzzle, spelling, theme: hasTheme(theme, answer.length) ? theme : undefined };
    };
    shell.openNew("challenge", checked(), `challenge-${code.slice(0, LONGEST_CODE_IN_AN_ID)}`);
    shell.game.opening?.(String(answer.length));
  }
}

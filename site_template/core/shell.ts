/** One shell for every game: which puzzle is open, and the moves made in it. */
import * as v from "valibot";
import { addressOf, openAddress, ownQuery, withTrack } from "./address";
import { type Day, hasPuzzle, isPending, isWithdrawn, localDay, rowOf } from "./calendar";
import { isEmbedded } from "./embedded";
import { tellOf } from "./events";
import { startPage } from "./frame";
import type { Change, Game } from "./game";
import { whenDialogsArrive } from "./load-later";
import { awaitPuzzle, greetNewDay, openLatest } from "./midnight";
import { puzzleLabel } from "./naming";
import { page } from "./page";
import { GIVE_UP, type Refusal } from "./rules";
import { Drafts } from "./saving/draft";
import { Log } from "./saving/log";
import { datedId, dayOf, type Finished, type Play, randomId } from "./saving/play";
import { Session } from "./saving/session";
import { Setting } from "./saving/settings";
import { onChangeElsewhere, store } from "./saving/site-store";
import type { GameInfo } from "./shapes";
import type { Streaks } from "./statistics";
import { lateDaily, streaksOn } from "./status";
import { text } from "./texts";
import { onNewDay } from "./ui/clock";
import { showNoPuzzle } from "./ui/days-off";
import { beforeOpening, closeDialogs, confirmed, openDialog, openedDialog, startDialogs } from "./ui/dialogs";
import { focusBoard, onClick, setText } from "./ui/dom";
import { banner, removeBanner } from "./ui/messages";

export type { Change };
export type AnyShell = Shell<unknown, unknown>;

declare global {
  interface Window {
    /** For the scripts that come later. */
    shell: AnyShell;
  }
}

export class Shell<Puzzle, State> {
  readonly log: Log;
  session: Session<Puzzle, State> | undefined;
  /** Settles when the first guess can be judged. */
  declare playable: Promise<unknown>;
  private readonly drafts: Drafts;
  private opening: Promise<unknown> = Promise.resolve();
  private requests = 0;

  constructor(
    readonly game: Game<Puzzle, State>,
    readonly info = page.game as GameInfo,
  ) {
    window.shell = this as AnyShell;
    this.log = new Log(store, info.id);
    this.drafts = new Drafts(store, info.id);
  }

  start(playable: Promise<unknown>): void {
    startPage(playable);
    startDialogs();
    // In a frame, a tap on a key moves no focus by itself.
    if (isEmbedded) addEventListener("pointerdown", () => focus());
    onNewDay((secondsAway) => {
      greetNewDay(this, secondsAway);
      this.refresh();
    });
    onClick("[data-plays]", (button) => this.choose(button.dataset.plays ?? ""));
    onClick("#give-up", () => this.giveUp());
    onChangeElsewhere(() => this.refresh());
    this.playable = playable.then(() => this.ready());
    void this.playable.then(() => {
      tellOf("ready", this as AnyShell);
      whenDialogsArrive();
    });
  }

  /** The day has turned, or the saves have changed. */
  refresh(): void {
    this.sync();
    if (this.session) setText("[data-puzzle-name]", puzzleLabel(this));
    this.game.refresh?.();
    dispatchEvent(new Event("refreshed"));
  }

  setting<T extends string | number | boolean>(
    name: string,
    schema: v.GenericSchema<T>,
    fallback: T,
  ): Setting<T> {
    return new Setting(store, `${this.info.id}:${name}`, schema, fallback);
  }

  /** Opens what the URL names, or else the latest daily. */
  openFirst(): void {
    if (!openAddress(this)) openLatest(this);
  }

  get lateDaily(): Play | undefined {
    return lateDaily(this.log, this.info.calendar, localDay());
  }

  openDay(day: Day, track = this.track): void {
    const { calendar } = this.info;
    const [id, row] = [datedId(day, track), rowOf(calendar, day)];
    const [mode, saved] = [day === localDay() ? "daily" : "archive", this.resume(id)];
    if (saved) this.open(saved, track, row);
    else if (!hasPuzzle(calendar, day)) this.showClosed();
    else if (isPending(calendar, day)) awaitPuzzle(this);
    else if (isWithdrawn(calendar, day, track)) {
      this.openMode("practice");
      banner("puzzle", text.withdrawn);
    } else {
      const begun = this.game.daily(row, track).then((puzzle) => this.begin(id, mode, puzzle));
      this.open(begun, track, row);
    }
  }

  /** Resumes the save `preferred` if it is of this mode, or the mode's unfinished game, or begins one. */
  openMode(mode: string, preferred = ""): void {
    const own = this.resume(preferred);
    const saved = own?.play.mode === mode ? own : this.unfinished(mode);
    const puzzle = saved ? undefined : this.game.modes[mode]?.();
    if (saved) this.open(saved);
    else if (puzzle) this.openNew(mode, puzzle);
  }

  /** Begins a game that belongs to no day. It is saved at once, so that a reload cannot redraw it. */
  openNew(mode: string, puzzle: Promise<Puzzle | undefined>, id = randomId()): void {
    const begun = puzzle.then((made) => {
      if (made === undefined) return undefined;
      const untouched = this.unfinished(mode);
      if (untouched?.play.moves.length === 0) this.log.remove(untouched.play.id);
      const session = this.begin(id, mode, made);
      session.keep();
      this.latestIn(mode).set(id);
      return session;
    });
    this.open(begun);
  }

  unfinished(mode: string): Session<Puzzle, State> | undefined {
    const session = this.resume(this.latestIn(mode).get());
    return session?.over ? undefined : session;
  }

  /** The game on screen, once any that is being opened has arrived. */
  async ready(): Promise<Session<Puzzle, State> | undefined> {
    await this.opening;
    return this.session;
  }

  close(): void {
    this.requests++;
    this.session = undefined;
    showNoPuzzle();
    removeBanner("puzzle");
    setText("[data-puzzle-name]", "\u00a0");
  }

  move(move: string): Refusal | undefined {
    this.sync();
    const refusal = this.session?.move(move);
    if (refusal || !this.session) return refusal;
    const { play, over } = this.session;
    if (play.moves.length === 1) tellOf("start", this as AnyShell);
    if (over) tellOf("finish", this as AnyShell);
    this.render("moved");
    if (!this.day) this.latestIn(play.mode).set(play.id);
    if (over) dispatchEvent(new Event("game-over"));
    return undefined;
  }

  /** The letters typed for the next move. */
  get draft(): string {
    return this.session ? this.drafts.get(this.session.play) : "";
  }

  /** A game in which something was typed has begun, so it is saved. */
  set draft(letters: string) {
    if (!this.session) return;
    if (letters) this.session.keep();
    this.drafts.set(this.session.play, letters);
  }

  /** Shows the dialog once the last move's animation has had its time, unless the player has moved on. */
  openAfter(dialog: string, delay: number): void {
    const { session } = this;
    const timer = setTimeout(
      () => openDialog(dialog, () => this.session === session && !openedDialog()),
      delay,
    );
    beforeOpening(dialog, () => clearTimeout(timer));
  }

  /** Pass the finished games if they have been read already. */
  streaks(games?: Finished[]): Streaks {
    return streaksOn(this.log, this.info.calendar, localDay(), games);
  }

  get day(): Day | undefined {
    return this.session && dayOf(this.session.play.id);
  }

  get track(): string {
    return this.game.tracks?.chosen() ?? "";
  }

  /** Follows a button: "today", a day or a mode. The URL follows too, so that a reload returns here. */
  choose(choice: string, track = this.track): void {
    const day = choice === "today" ? localDay() : dayOf(choice);
    // Today's URL has no date, so that a tab which is restored tomorrow has tomorrow's puzzle.
    const dated = day === localDay() ? "mode=daily" : `date=${day}`;
    this.goTo(day ? withTrack(this.game, dated, track) : `mode=${choice}`);
    if (day) this.openDay(day, track);
    else this.openMode(choice);
    focusBoard();
  }

  /** The same for a saved game that belongs to no day. */
  chooseSaved({ id, mode }: Play): void {
    const session = this.resume(id);
    if (!session) return;
    this.goTo(ownQuery(this.game, session) ?? `mode=${mode}`);
    this.open(session);
    focusBoard();
  }

  private goTo(query: string): void {
    closeDialogs();
    history.replaceState(null, "", addressOf(query));
  }

  private async giveUp(): Promise<void> {
    if (!(await confirmed()) || !(await this.ready())) return;
    // The button is about to go, which would drop the focus.
    focusBoard();
    this.move(GIVE_UP);
  }

  private latestIn(mode: string): Setting<string> {
    return this.setting(`latest-${mode}`, v.string(), "");
  }

  private resume(id: string): Session<Puzzle, State> | undefined {
    return Session.resume(this.game.rules, this.log, id);
  }

  private begin(id: string, mode: string, puzzle: Puzzle): Session<Puzzle, State> {
    return this.resume(id) ?? Session.begin(this.game.rules, this.log, id, mode, puzzle);
  }

  showClosed(title?: string): void {
    this.close();
    showNoPuzzle(this.info.calendar, title);
  }

  private open(
    coming: Session<Puzzle, State> | Promise<Session<Puzzle, State> | undefined>,
    track?: string,
    row?: number,
  ): void {
    this.close();
    this.game.opening?.(track, row);
    const request = this.requests;
    const show = (session?: Session<Puzzle, State>): void => {
      if (request !== this.requests) return;
      if (!session) return void this.showClosed(text.nothingToPractise);
      this.session = session;
      history.replaceState(session.play.id, "");
      if (session.play.id === this.lateDaily?.id) removeBanner("late");
      this.render("opened");
    };
    this.opening = Promise.resolve(coming instanceof Session ? show(coming) : coming.then(show));
  }

  private render(change: Change): void {
    if (!this.session) return;
    setText("[data-puzzle-name]", puzzleLabel(this));
    this.game.render(this.session, change);
  }

  private sync(): void {
    if (this.session?.catchUp()) this.render("synced");
  }
}

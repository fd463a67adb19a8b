/** One shell for every game: which puzzle is open, its URL, moves, and the turn of the day. */
import * as v from "valibot";
import { type Day, dateProblem, hasPuzzle, isWithdrawn, localDay, puzzleNumber, rowOf } from "./calendar";
import { startFrame } from "./frame";
import type { Change, Game } from "./game";
import { isLetter } from "./keys";
import { loadLaterWhenNeeded } from "./load-later";
import { type GameInfo, page } from "./page";
import { GIVE_UP, type Refusal } from "./rules";
import { keepDraft, keptDraft } from "./saving/draft";
import { Log } from "./saving/log";
import { datedId, dayOf, type Play, randomId, trackOf } from "./saving/play";
import { Session } from "./saving/session";
import { Setting } from "./saving/settings";
import { onChangeElsewhere, store } from "./saving/site-store";
import type { Streaks } from "./statistics";
import { dayStatus, lateDaily, streaksOn } from "./status";
import { say, text } from "./texts";
import { startClock } from "./ui/clock";
import { formatDay } from "./ui/dates";
import { showNextPuzzle, showNoPuzzle, showsNoPuzzle } from "./ui/days-off";
import { beforeOpening, closeDialogs, confirmed, openDialog, openedDialog } from "./ui/dialogs";
import { focusBoard, onClick, setText } from "./ui/dom";
import { banner, removeBanner } from "./ui/messages";
import { offerSharing, startSharing } from "./ui/share";

export type { Change };

declare global {
  interface Window {
    /** For later.ts. */
    shell: Shell<unknown, unknown>;
  }
}

/** How long a game that ran past midnight is still the one that a reload returns to. */
const STILL_PLAYING_SECONDS = 30 * 60;

export class Shell<Puzzle, State> {
  readonly info = page.game as GameInfo;
  readonly log = new Log(store, this.info.id);
  session: Session<Puzzle, State> | undefined;
  private opening: Promise<unknown> = Promise.resolve();
  private requests = 0;

  constructor(private readonly game: Game<Puzzle, State>) {}

  /** `playable` settles when the first guess can be judged. */
  start(playable: Promise<unknown>): void {
    window.shell = this as Shell<unknown, unknown>;
    startFrame(playable);
    loadLaterWhenNeeded();
    startSharing(() => this.shareText());
    startClock(() => {
      this.greetNewDay();
      this.refresh();
    });
    onClick("[data-plays]", (button) => this.choose(button.dataset.plays ?? ""));
    onClick("#give-up", () => this.giveUp());
    onChangeElsewhere(() => this.refresh());
    showNextPuzzle(this.info.calendar);
    void playable.then(() => this.ready()).then(() => this.offerLateDaily());
  }

  /** The day has turned, or the saves have changed. */
  refresh(): void {
    this.sync();
    showNextPuzzle(this.info.calendar);
    this.game.refresh?.();
  }

  setting<T extends string | number | boolean>(
    name: string,
    schema: v.GenericSchema<T>,
    fallback: T,
  ): Setting<T> {
    return new Setting(store, `${this.info.id}:${name}`, schema, fallback);
  }

  showHelpOnFirstVisit(): void {
    if (showsNoPuzzle()) return;
    const seen = this.setting("help-seen", v.boolean(), false);
    if (!seen.get() && !window.takeEarlyKeys().some(isLetter)) openDialog("help");
    seen.set(true);
  }

  /** Opens the day or mode that the URL names. False if it names neither. */
  openAddress(): boolean {
    const asked = new URLSearchParams(location.search);
    const [date, mode, today] = [asked.get("date"), asked.get("mode") ?? "", localDay()];
    const { calendar } = this.info;
    // After a reload, this is the id of the tab's own game, whatever other tabs have begun.
    const own = String(history.state);
    if (date !== null) {
      const [problem, track] = [
        dateProblem(calendar, date, today),
        this.trackAsked(asked, this.game.tracks?.usual),
      ];
      this.openDay(problem ? today : date, track);
      if (problem && !showsNoPuzzle()) banner("puzzle", text[problem]);
      else if (dayOf(own) === date && date !== today) this.offerToday(track);
    } else if (mode === "daily") this.openLatest(this.trackAsked(asked, this.track));
    else if (Object.hasOwn(this.game.modes, mode)) {
      const session = this.resume(own);
      if (session?.play.mode === mode) this.open(session);
      else this.openMode(mode);
    } else return false;
    return true;
  }

  /** Today, unless the player is in the middle of a puzzle that ran past midnight. */
  latestDay(track = this.track): Day {
    const late = this.lateDaily;
    const playing = late && trackOf(late.id) === track && Date.now() / 1000 - late.at < STILL_PLAYING_SECONDS;
    return (playing && dayOf(late.id)) || localDay();
  }

  get lateDaily(): Play | undefined {
    return lateDaily(this.log, this.info.calendar, localDay());
  }

  openLatest(track = this.track): void {
    const day = this.latestDay(track);
    this.openDay(day, track);
    if (day !== localDay()) this.offerToday(track);
  }

  openDay(day: Day, track = this.track): void {
    const { calendar } = this.info;
    const [id, row] = [datedId(day, track), rowOf(calendar, day)];
    const [mode, saved] = [day === localDay() ? "daily" : "archive", this.resume(id)];
    if (saved) this.open(saved, track, row);
    else if (!hasPuzzle(calendar, day)) this.showClosed();
    else if (isWithdrawn(calendar, day, track)) {
      this.openMode("practice");
      banner("puzzle", text.withdrawn);
    } else {
      const begun = this.game.daily(row, track).then((puzzle) => this.begin(id, mode, puzzle));
      this.open(begun, track, row);
    }
  }

  /** Resumes the mode's unfinished game, or begins one. */
  openMode(mode: string): void {
    const saved = this.unfinished(mode);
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
      session.save();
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
    if (!refusal) this.render("moved");
    if (this.session && !this.day) this.latestIn(this.session.play.mode).set(this.session.play.id);
    if (this.session?.over) {
      dispatchEvent(new Event("game-over"));
      // Asked after a finished game: some browsers prompt, and by then there is something to keep.
      navigator.storage?.persist?.().catch(() => {});
    }
    return refusal;
  }

  /** The letters typed for the next move. */
  get draft(): string {
    return this.session ? keptDraft(this.session.play) : "";
  }

  set draft(letters: string) {
    if (this.session) keepDraft(this.session.play, letters);
  }

  /** Shows the dialog once the last move's animation has had its time, unless the player has moved on. */
  openAfter(dialog: string, delay: number): void {
    const { session } = this;
    const timer = setTimeout(() => this.session === session && !openedDialog() && openDialog(dialog), delay);
    beforeOpening(dialog, () => clearTimeout(timer));
  }

  streaks(): Streaks {
    return streaksOn(this.log, this.info.calendar, localDay());
  }

  get day(): Day | undefined {
    return this.session && dayOf(this.session.play.id);
  }

  get track(): string {
    return this.game.tracks?.chosen() ?? "";
  }

  modeName(mode = ""): string {
    return new Map(Object.entries(this.game.modeNames ?? {})).get(mode) ?? text.practice;
  }

  /** "No. 359", or "Practice". */
  get puzzleName(): string {
    if (!this.day) return this.modeName(this.session?.play.mode);
    return say(text.number, { number: `${puzzleNumber(this.info.calendar, this.day)}` });
  }

  /** The name, with the date if that is not today. */
  get puzzleLabel(): string {
    const { day, puzzleName } = this;
    return day && day !== localDay()
      ? `${puzzleName} · ${formatDay(day, { day: "numeric", month: "short" })}`
      : puzzleName;
  }

  /** Follows a button: "today", a day or a mode. The URL follows too, so that a reload returns here. */
  choose(choice: string, track = this.track): void {
    const day = choice === "today" ? localDay() : dayOf(choice);
    // Today's URL has no date, so that a tab which is restored tomorrow has tomorrow's puzzle.
    const dated = day === localDay() ? "mode=daily" : `date=${day}`;
    this.goTo(day ? this.withTrack(dated, track) : `mode=${choice}`);
    if (day) this.openDay(day, track);
    else this.openMode(choice);
    focusBoard();
  }

  /** The same for a saved game that belongs to no day. */
  chooseSaved({ id, mode }: Play): void {
    const session = this.resume(id);
    if (!session) return;
    this.goTo(this.ownQuery(session) ?? `mode=${mode}`);
    this.open(session);
    focusBoard();
  }

  private goTo(query: string): void {
    closeDialogs();
    history.replaceState(null, "", `?${query}`);
  }

  private withTrack(query: string, track: string): string {
    return this.game.tracks ? `${query}&${this.game.tracks.parameter}=${track}` : query;
  }

  private ownQuery({ play, state }: Session<Puzzle, State>): string | undefined {
    return Object.hasOwn(this.game.modes, play.mode) ? undefined : this.game.queryOf?.(state);
  }

  private async giveUp(): Promise<void> {
    if (!(await confirmed()) || !(await this.ready())) return;
    // The button is about to go, which would drop the focus.
    focusBoard();
    this.move(GIVE_UP);
  }

  private trackAsked(asked: URLSearchParams, otherwise = ""): string {
    const track = asked.get(this.game.tracks?.parameter ?? "") ?? "";
    return Object.hasOwn(this.info.calendar.withdrawn, track) ? track : otherwise;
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

  private showClosed(title?: string): void {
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
    setText("[data-puzzle-name]", this.puzzleLabel);
    offerSharing(this.session.over);
    this.game.render(this.session, change);
  }

  private sync(): void {
    if (this.session?.catchUp()) this.render("synced");
  }

  private greetNewDay(): void {
    const play = this.session?.play;
    const isDaily = play?.mode === "daily";
    const isUntouched = showsNoPuzzle() || (isDaily && play.moves.length === 0 && !this.draft);
    const track = isDaily ? trackOf(play.id) : this.track;
    if (isUntouched && !openedDialog()) this.choose("today", track);
    else if (isDaily || isUntouched) this.offerToday(track);
  }

  private offerToday(track: string): void {
    const [{ calendar }, today] = [this.info, localDay()];
    if (!hasPuzzle(calendar, today) || dayStatus(this.log, calendar, today, [track]) !== "new") return;
    banner("puzzle", text.newDay, { label: text.newDayAction, run: () => this.choose("today", track) });
  }

  private offerLateDaily(): void {
    const id = this.lateDaily?.id;
    if (!id || id === this.session?.play.id) return;
    banner("late", text.late, { label: text.lateAction, run: () => this.choose(id, trackOf(id)) });
  }

  private shareText(): string {
    const { session, day } = this;
    if (!session) return "";
    const isPlain = day === localDay() && !this.game.tracks;
    const query = day
      ? !isPlain && this.withTrack(`date=${day}`, trackOf(session.play.id))
      : this.ownQuery(session);
    // A row of squares has no direction of its own, so a mark gives it the page's.
    const mark = document.dir === "rtl" ? "\u200f" : "";
    const lines = [`${this.info.title} ${this.puzzleName}`, ...this.game.shareLines(session)];
    return [...lines.map((line) => mark + line), new URL(query ? `./?${query}` : "./", location.href)].join(
      "\n",
    );
  }
}

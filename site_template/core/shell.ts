/** One shell for every game: which puzzle is open, moves, the archive, statistics and sharing. */
import * as v from "valibot";
import { addDays, type Day, dateProblem, isWithdrawn, localDay, puzzleNumber, rowOf } from "./calendar";
import { startFrame } from "./frame";
import { isLetter } from "./keys";
import { type GameInfo, page } from "./page";
import { GIVE_UP, type Refusal, type Rules } from "./rules";
import { Log } from "./saving/log";
import { datedId, dayOf, type Finished, randomId, trackOf } from "./saving/play";
import { Session } from "./saving/session";
import { Setting } from "./saving/settings";
import { onChangeElsewhere, store } from "./saving/site-store";
import type { Streaks } from "./statistics";
import { dayStatus, streaksOn } from "./status";
import { say, text } from "./texts";
import { formatDay, startArchive } from "./ui/archive";
import { startBackupButtons } from "./ui/backup-buttons";
import { startClock } from "./ui/clock";
import { beforeOpening, closeDialogs, confirmed, openDialog, openedDialog } from "./ui/dialogs";
import { focusBoard, onClick, one, setText } from "./ui/dom";
import { banner, removeBanner } from "./ui/messages";
import { offerSharing, startSharing } from "./ui/share";

/** How long a game that ran past midnight is still the one that a reload returns to. */
const STILL_PLAYING_SECONDS = 30 * 60;

/** Why the view is being drawn: another puzzle, a move made here, or moves made elsewhere. */
export type Change = "opened" | "moved" | "synced";

export interface Game<Puzzle, State> {
  rules: Rules<Puzzle, State>;
  daily(row: number, track: string): Promise<Puzzle>;
  /** The puzzles that belong to no day, by mode. Every game has `practice`. */
  modes: Record<string, () => Promise<Puzzle>>;
  /** What to call a mode, where "Practice" will not do. */
  modeNames?: Record<string, string>;
  render(session: Session<Puzzle, State>, change: Change): void;
  /** The lines between the title and the URL. They must give no word away. */
  shareLines(session: Session<Puzzle, State>): string[];
  /** For a game with several daily series. */
  tracks?: {
    /** The URL parameter that names one, and the one that is meant without it. */
    parameter: string;
    usual: string;
    /** The one that the player has chosen. */
    chosen(): string;
  };
  /** The day has turned, or saves have changed elsewhere: for what a game shows outside a puzzle. */
  refresh?(): void;
  /** A puzzle is about to open, though its data may not be here yet. */
  opening?(track: string | undefined): void;
}

export class Shell<Puzzle, State> {
  readonly info = page.game as GameInfo;
  readonly log = new Log(store, this.info.id);
  session: Session<Puzzle, State> | undefined;
  private opening: Promise<unknown> = Promise.resolve();
  private requests = 0;

  constructor(private readonly game: Game<Puzzle, State>) {}

  /** `playable` settles when the first guess can be judged. */
  start(playable: Promise<unknown>): void {
    const { calendar } = this.info;
    const showMonth = startArchive(calendar.first, (day) => dayStatus(this.log, calendar, day, [this.track]));
    const showArchive = (): void => showMonth(this.day ?? localDay());
    startFrame(playable);
    startSharing(() => this.shareText());
    const changed = (): void => {
      this.sync();
      this.game.refresh?.();
    };
    startClock(() => {
      this.greetNewDay();
      changed();
    });
    beforeOpening("menu", showArchive);
    one("#menu").addEventListener("change", showArchive);
    onClick("[data-plays]", (button) => this.choose(button.dataset.plays ?? ""));
    onClick("#give-up", () => this.giveUp());
    onChangeElsewhere(changed);
    startBackupButtons(() => {
      changed();
      showArchive();
    });
  }

  setting<T extends string | number | boolean>(
    name: string,
    schema: v.GenericSchema<T>,
    fallback: T,
  ): Setting<T> {
    return new Setting(store, `${this.info.id}:${name}`, schema, fallback);
  }

  showHelpOnFirstVisit(): void {
    const seen = this.setting("help-seen", v.boolean(), false);
    if (!seen.get() && !window.takeEarlyKeys().some(isLetter)) openDialog("help");
    seen.set(true);
  }

  /** Opens the day or mode that the URL names. False if it names neither. */
  openAddress(): boolean {
    const asked = new URLSearchParams(location.search);
    const [date, mode] = [asked.get("date"), asked.get("mode") ?? ""];
    if (date !== null) {
      const problem = dateProblem(this.info.calendar, date, localDay());
      this.openDay(problem ? localDay() : date, this.trackAsked(asked));
      if (problem) banner("puzzle", text[problem]);
      return true;
    }
    if (!Object.hasOwn(this.game.modes, mode)) return false;
    // A reload returns to this tab's own game, whatever other tabs have begun.
    const own = typeof history.state === "string" ? this.resume(history.state) : undefined;
    if (own?.play.mode === mode) this.open(own);
    else this.openMode(mode);
    return true;
  }

  /** Today, unless the player is in the middle of a puzzle that ran past midnight. */
  latestDay(): Day {
    const yesterday = addDays(localDay(), -1);
    const late = this.log.get(datedId(yesterday, this.track));
    const playing =
      late?.mode === "daily" && !late.result && Date.now() / 1000 - late.at < STILL_PLAYING_SECONDS;
    return playing ? yesterday : localDay();
  }

  openLatest(): void {
    const day = this.latestDay();
    this.openDay(day);
    if (day !== localDay()) this.offerToday(this.track);
  }

  openDay(day: Day, track = this.track): void {
    const { calendar } = this.info;
    const mode = day === localDay() ? "daily" : "archive";
    const id = datedId(day, track);
    const saved = this.resume(id);
    if (!saved && isWithdrawn(calendar, day, track)) {
      this.openMode("practice");
      banner("puzzle", text.withdrawn);
      return;
    }
    this.open(
      saved ?? this.game.daily(rowOf(calendar, day), track).then((puzzle) => this.begin(id, mode, puzzle)),
      track,
    );
  }

  /** Resumes the mode's unfinished game, or begins one. */
  openMode(mode: string): void {
    const saved = this.unfinished(mode);
    const puzzle = saved ? undefined : this.game.modes[mode]?.();
    if (saved) this.open(saved);
    else if (puzzle) this.openNew(mode, puzzle);
  }

  /** Begins a game that belongs to no day. It is saved at once, so that a reload cannot redraw it. */
  openNew(mode: string, puzzle: Promise<Puzzle>, id = randomId()): void {
    const begun = puzzle.then((made) => {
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
  }

  move(move: string): Refusal | undefined {
    this.sync();
    const refusal = this.session?.move(move);
    if (!refusal) this.render("moved");
    if (this.session && !this.day) this.latestIn(this.session.play.mode).set(this.session.play.id);
    // Asked after a finished game: some browsers prompt, and by then there is something to keep.
    if (this.session?.over) navigator.storage?.persist?.().catch(() => {});
    return refusal;
  }

  /** Shows the dialog once the last move's animation has had its time, unless the player has moved on. */
  openAfter(dialog: string, delay: number): void {
    const { session } = this;
    const timer = setTimeout(() => this.session === session && !openedDialog() && openDialog(dialog), delay);
    beforeOpening(dialog, () => clearTimeout(timer));
  }

  streaks(games: readonly Finished[]): Streaks {
    return streaksOn(this.info.calendar, games, localDay());
  }

  get day(): Day | undefined {
    return this.session && dayOf(this.session.play.id);
  }

  /** "No. 359", or "Practice". */
  get puzzleName(): string {
    if (this.day) return say(text.number, { number: `${puzzleNumber(this.info.calendar, this.day)}` });
    const names = new Map(Object.entries(this.game.modeNames ?? {}));
    return names.get(this.session?.play.mode ?? "") ?? text.practice;
  }

  /** The name, with the date if that is not today. */
  get puzzleLabel(): string {
    const { day, puzzleName } = this;
    return day && day !== localDay()
      ? `${puzzleName} · ${formatDay(day, { day: "numeric", month: "short" })}`
      : puzzleName;
  }

  private async giveUp(): Promise<void> {
    if (!(await confirmed()) || !(await this.ready())) return;
    // The button is about to go, which would drop the focus.
    focusBoard();
    this.move(GIVE_UP);
  }

  private get track(): string {
    return this.game.tracks?.chosen() ?? "";
  }

  private trackAsked(asked: URLSearchParams): string {
    const { tracks } = this.game;
    const track = (tracks && asked.get(tracks.parameter)) ?? "";
    return Object.hasOwn(this.info.calendar.withdrawn, track) ? track : (tracks?.usual ?? "");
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

  private open(coming: Session<Puzzle, State> | Promise<Session<Puzzle, State>>, track?: string): void {
    this.close();
    this.game.opening?.(track);
    const request = this.requests;
    const show = (session: Session<Puzzle, State>): void => {
      if (request !== this.requests) return;
      this.session = session;
      history.replaceState(session.play.id, "");
      this.render("opened");
    };
    removeBanner("puzzle");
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

  /** Follows a button: "today", a day or a mode. The URL follows too, so that a reload returns here. */
  choose(choice: string, track = this.track): void {
    const day = choice === "today" ? localDay() : dayOf(choice);
    closeDialogs();
    history.replaceState(null, "", day ? this.addressOf(day, track) : `?mode=${choice}`);
    if (day) this.openDay(day, track);
    else this.openMode(choice);
    focusBoard();
  }

  private addressOf(day: Day, track: string): string {
    const { tracks } = this.game;
    const query = `?date=${day}${tracks ? `&${tracks.parameter}=${track}` : ""}`;
    return new URL(day === localDay() && !tracks ? "./" : `./${query}`, location.href).href;
  }

  private greetNewDay(): void {
    const play = this.session?.play;
    if (play?.mode !== "daily") return;
    const typing = document.querySelector("main .tile:not([data-state], :empty)");
    if (play.moves.length === 0 && !typing && !openedDialog()) this.choose("today", trackOf(play.id));
    else this.offerToday(trackOf(play.id));
  }

  private offerToday(track: string): void {
    banner("puzzle", text.newDay, { label: text.newDayAction, run: () => this.choose("today", track) });
  }

  private shareText(): string {
    if (!this.session) return "";
    const address = this.day
      ? this.addressOf(this.day, trackOf(this.session.play.id))
      : new URL("./", location.href);
    // A row of squares has no direction of its own, so a mark gives it the page's.
    const mark = document.dir === "rtl" ? "\u200f" : "";
    const lines = [`${this.info.title} ${this.puzzleName}`, ...this.game.shareLines(this.session)];
    return [...lines.map((line) => mark + line), address].join("\n");
  }
}

/** The game in progress: moves go through the rules, then into the log. */
import { localDay } from "../calendar";
import { Refusal, type Rules, replay } from "../rules";
import type { Log } from "./log";
import { modeOn, type Play } from "./play";

export class Session<Puzzle, State> {
  private constructor(
    private readonly rules: Rules<Puzzle, State>,
    private readonly log: Log,
    public play: Play,
    public state: State,
  ) {}

  /** Nothing is saved until a move is made or `keep` is called. */
  static begin<P, S>(rules: Rules<P, S>, log: Log, id: string, mode: string, puzzle: P): Session<P, S> {
    return new Session(rules, log, { id, mode, puzzle, moves: [], at: seconds() }, rules.start(puzzle));
  }

  /** A save that the rules reject is set aside. */
  static resume<P, S>(rules: Rules<P, S>, log: Log, id: string): Session<P, S> | undefined {
    const play = log.get(id);
    if (!play) return undefined;
    const state = replay(rules, play.puzzle, play.moves);
    if (state !== undefined && !play.result === !rules.result(state))
      return new Session(rules, log, play, state);
    log.setAside(id);
    return undefined;
  }

  get over(): boolean {
    return this.play.result !== undefined;
  }

  get isSaved(): boolean {
    return this.log.get(this.play.id) !== undefined;
  }

  /** Saves a game that has no move yet. Any save that another tab has made of it stays. */
  keep(): void {
    if (!this.isSaved) this.log.put({ ...this.play, at: seconds() });
  }

  /** Takes up what another tab has done to this game. True if that changed it. */
  catchUp(): boolean {
    const latest = Session.resume(this.rules, this.log, this.play.id);
    const course = ({ mode, puzzle, moves }: Play): string => JSON.stringify([mode, puzzle, moves]);
    if (!latest || course(latest.play) === course(this.play)) return false;
    ({ play: this.play, state: this.state } = latest);
    return true;
  }

  /** Plays on from the latest save, so that a stale tab never erases another's moves. */
  move(move: string): Refusal | undefined {
    this.catchUp();
    if (this.over) return new Refusal();
    const next = this.rules.step(this.state, move);
    if (next instanceof Refusal) return next;
    const [mode, moves] = [modeOn(this.play, localDay()), [...this.play.moves, move]];
    this.state = next;
    this.play = { ...this.play, mode, moves, at: seconds(), result: this.rules.result(next) };
    this.log.put(this.play);
    return undefined;
  }
}

/** With its fraction, so that games keep their order however quickly they end. */
function seconds(): number {
  return Date.now() / 1000;
}

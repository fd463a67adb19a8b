/** Wordle's dialogs. */
import "../../core/later";
import type { Shell } from "../../core/shell";
import { beforeOpening } from "../../core/ui/dialogs";
import { onClick, one } from "../../core/ui/dom";
import { copy } from "../../core/ui/share";
import { challengeQuery } from "./challenge";
import { showCoach } from "./coach-panel";
import { showHistory, showResult, showStatistics } from "./panels";
import type { Puzzle, Wordle } from "./rules";

const shell = window.shell as Shell<Puzzle, Wordle>;

function onFinished(show: (game: Wordle) => unknown): () => void {
  return () => shell.session?.over && show(shell.session.state);
}

function copyChallenge(game: Wordle): Promise<void> {
  return copy(new URL(`?${challengeQuery(game)}`, location.href).href, one("#challenge-area"));
}

onClick("#challenge", onFinished(copyChallenge));
beforeOpening("result", () => showResult(shell));
beforeOpening("coach", onFinished(showCoach));
beforeOpening("history", () => showHistory(shell.log.finished()));
beforeOpening("statistics", () => showStatistics(shell));

/** Lists the games that belong to no day, so that each can be found again. */
import { modeName } from "../naming";
import { dayOf, type Play } from "../saving/play";
import type { AnyShell } from "../shell";
import { text } from "../texts";
import { element, one } from "./dom";

const FINISHED_SHOWN = 3;

export function showRecentGames(shell: AnyShell): void {
  const plays = shell.log
    .all()
    .filter(({ id, mode, moves }) => !dayOf(id) && (moves.length || mode !== "practice"));
  const finished = plays.reverse().filter((play) => play.result);
  const isRecent = (play: Play): boolean =>
    finished.indexOf(play) < FINISHED_SHOWN || finished.find(({ mode }) => mode === play.mode) === play;
  const buttons = plays.filter(isRecent).map((play) => {
    const status = play.result ? text.status[play.result.won ? "won" : "lost"] : text.status.playing;
    const date = new Date(play.at * 1000).toLocaleDateString(document.documentElement.lang, {
      day: "numeric",
      month: "short",
    });
    const button = element(
      "button",
      "button",
      modeName(shell, play.mode),
      element("small", "note", `${date} · ${status}`),
    );
    button.type = "button";
    button.onclick = () => shell.chooseSaved(play);
    return button;
  });
  one("#recent div").replaceChildren(...buttons);
  one("#recent").hidden = buttons.length === 0;
}

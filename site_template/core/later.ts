/**
 * A game's dialogs: their markup, their style and what fills them. It is a script of its own, so that neither the
 * first key nor the first guess waits for it. A kind may have its own later.ts, which imports this one.
 */
import "./ui/add-dialogs";
import { hasPuzzle, localDay } from "./calendar";
import { isEmbedded } from "./embedded";
import { tellOf } from "./events";
import { offerLateDaily } from "./midnight";
import { goOffline } from "./offline/install";
import { shareText } from "./share-text";
import { dayStatus } from "./status";
import { startArchive } from "./ui/archive";
import { startBackupButtons } from "./ui/backup-buttons";
import { startCountdowns } from "./ui/clock";
import { beforeOpening } from "./ui/dialogs";
import { one } from "./ui/dom";
import { startEmbedding } from "./ui/embed";
import { showKeptLists } from "./ui/kept-lists";
import { showRecentGames } from "./ui/recent";
import { offerSharing, startSharing } from "./ui/share";
import { adviseOnStorage } from "./ui/storage-advice";
import { showWhatComesNext } from "./ui/up-next";

const { shell } = window;
const { calendar } = shell.info;

const showMonth = startArchive(calendar.first, (day) =>
  hasPuzzle(calendar, day) ? dayStatus(shell.log, calendar, day, [shell.track]) : undefined,
);

function showMenu(): void {
  showMonth(shell.day ?? localDay());
  showRecentGames(shell);
  showKeptLists();
}

function showSummary(): void {
  offerSharing(Boolean(shell.session?.over));
  showWhatComesNext(shell);
}

beforeOpening("menu", showMenu);
one("#menu").addEventListener("change", showMenu);
startBackupButtons(shell.log.store, () => {
  shell.refresh();
  showMenu();
});
startSharing(() => {
  tellOf("share", shell);
  return shareText(shell);
});
startCountdowns();
addEventListener("opening", showSummary, true);
addEventListener("refreshed", () => showWhatComesNext(shell));
void shell.playable.then(() => offerLateDaily(shell));
// An article's reader did not ask for the whole site.
if (isEmbedded) startEmbedding();
else {
  void shell.playable.then(goOffline);
  // Asked after a finished game: some browsers prompt, and by then there is something to keep.
  addEventListener("game-over", () => navigator.storage?.persist?.().catch(() => {}));
  addEventListener("game-over", () => adviseOnStorage(shell));
  if (shell.session?.over) adviseOnStorage(shell);
}

/**
 * What a game needs only in its dialogs. It is a script of its own, so that the first guess does not wait for it.
 * A kind may have its own later.ts, which imports this one.
 */
import { hasPuzzle, localDay } from "./calendar";
import { dayStatus } from "./status";
import { startArchive } from "./ui/archive";
import { startBackupButtons } from "./ui/backup-buttons";
import { beforeOpening } from "./ui/dialogs";
import { one } from "./ui/dom";
import { showRecentGames } from "./ui/recent";
import { adviseOnStorage } from "./ui/storage-advice";

const { shell } = window;
const { calendar } = shell.info;

const showMonth = startArchive(calendar.first, (day) =>
  hasPuzzle(calendar, day) ? dayStatus(shell.log, calendar, day, [shell.track]) : undefined,
);

function showMenu(): void {
  showMonth(shell.day ?? localDay());
  showRecentGames(shell);
}

beforeOpening("menu", showMenu);
one("#menu").addEventListener("change", showMenu);
startBackupButtons(shell.log.store, () => {
  shell.refresh();
  showMenu();
});
addEventListener("game-over", () => adviseOnStorage(shell));
if (shell.session?.over) adviseOnStorage(shell);

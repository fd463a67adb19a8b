import { localDay } from "../calendar";
import { exportBackup, importBackup, MAX_BACKUP_BYTES } from "../saving/backup";
import type { Store } from "../saving/store";
import { siteGames } from "../site-games";
import { say, text } from "../texts";
import { all, onClick, one } from "./dom";
import { download } from "./download";
import { toast } from "./messages";
import { startMoving } from "./moving";

export function downloadBackup(store: Store): void {
  download(`wordworks-${localDay()}.json`, exportBackup(store), "application/json");
}

export function startBackupButtons(store: Store, onImported: () => void): void {
  const chooser = one<HTMLInputElement>("#import-file");
  const highScoring = siteGames.filter((game) => game.highScoresWin).map(({ id }) => id);
  const importText = (json: string): void => {
    const outcome = importBackup(store, json, highScoring);
    if (typeof outcome === "string") return void toast(text[outcome]);
    onImported();
    const ways = (["imported", "improved", "kept"] as const).filter((way) => outcome[way]);
    toast(ways.map((way) => say(text[way], { count: outcome[way] })).join("\n") || text.nothingNew);
  };
  const importChosen = async (): Promise<void> => {
    const file = chooser.files?.[0];
    if (!file) return;
    if (file.size > MAX_BACKUP_BYTES) toast(text.backupTooBig);
    else importText(await file.text().catch(() => ""));
    // Otherwise choosing the same file again would not count as a change.
    chooser.value = "";
  };
  startMoving(store, importText);
  onClick("#export", () => downloadBackup(store));
  onClick("#import", () => chooser.click());
  chooser.addEventListener("change", importChosen);
  for (const button of all<HTMLButtonElement>("#export, #import")) button.disabled = false;
  void importChosen();
}

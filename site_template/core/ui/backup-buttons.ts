import { localDay } from "../calendar";
import { exportBackup, importBackup, MAX_BACKUP_BYTES } from "../saving/backup";
import { store } from "../saving/site-store";
import { say, text } from "../texts";
import { element, onClick, one } from "./dom";
import { toast } from "./messages";

const DOWNLOAD_MS = 60_000;

export function startBackupButtons(onImported: () => void): void {
  onClick("#export", () => {
    const link = element("a");
    link.href = URL.createObjectURL(new Blob([exportBackup(store)], { type: "application/json" }));
    link.download = `wordworks-${localDay()}.json`;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_MS);
  });

  const chooser = one<HTMLInputElement>("#import-file");
  onClick("#import", () => chooser.click());
  chooser.addEventListener("change", async () => {
    const file = chooser.files?.[0];
    if (!file) return;
    const outcome =
      file.size > MAX_BACKUP_BYTES ? "backupTooBig" : importBackup(store, await file.text().catch(() => ""));
    // Otherwise choosing the same file again would not count as a change.
    chooser.value = "";
    if (typeof outcome === "string") return toast(text[outcome]);
    onImported();
    toast(outcome ? say(text.imported, { count: `${outcome}` }) : text.nothingNew);
  });
}

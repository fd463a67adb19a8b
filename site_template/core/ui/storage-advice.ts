/** Safari erases a site's storage after seven days without a visit. A player with a streak is told once. */
import { boolean } from "valibot";
import { Setting } from "../saving/settings";
import type { AnyShell } from "../shell";
import { text } from "../texts";
import { downloadBackup } from "./backup-buttons";
import { banner } from "./messages";

const STREAK_WORTH_KEEPING = 2;

/** Every browser on an iPhone has Safari's engine. An app on the Home Screen keeps its storage. */
function erasesStorage(): boolean {
  const isWebKit = /AppleWebKit/.test(navigator.userAgent) && !/Chrome|Android/.test(navigator.userAgent);
  return isWebKit && !matchMedia("(display-mode: standalone)").matches;
}

export function adviseOnStorage(shell: AnyShell): void {
  const told = new Setting(shell.log.store, "storage-advice", boolean(), false);
  if (!erasesStorage() || told.get() || shell.streaks().streak < STREAK_WORTH_KEEPING) return;
  told.set(true);
  banner("storage", text.storageAdvice, {
    label: text.storageAction,
    run: () => downloadBackup(shell.log.store),
  });
}

/** Sharing by whatever the browser has: its share sheet, the clipboard, or text to select. */
import { text } from "../texts";
import { all, onClick, one } from "./dom";
import { toast } from "./messages";

export function startSharing(resultText: () => string): void {
  const hasSheet = "share" in navigator;
  // Without a sheet the one Share button copies, so a Copy button would add nothing.
  for (const button of all('[data-share-by="clipboard"]')) button.hidden = !hasSheet;
  onClick("[data-share-by]", async (button) => {
    const message = resultText();
    if (hasSheet && button.dataset.shareBy === "sheet" && (await sentToSheet(message))) return;
    await copy(message, button.closest("[data-share]") ?? document);
  });
}

export function offerSharing(offered: boolean): void {
  for (const area of all("[data-share]")) {
    area.hidden = !offered;
    one("textarea", area).hidden = true;
  }
}

/** Falls back on the text box inside `area`. */
export async function copy(message: string, area: ParentNode): Promise<void> {
  try {
    await navigator.clipboard.writeText(message);
    toast(text.copied);
  } catch {
    const box = one<HTMLTextAreaElement>("textarea", area);
    box.value = message;
    box.hidden = false;
    box.focus();
    box.select();
    toast(text.selectToCopy);
  }
}

async function sentToSheet(message: string): Promise<boolean> {
  try {
    await navigator.share({ text: message });
    return true;
  } catch (error) {
    // Closing the sheet is a choice, not a failure.
    return (error as Error).name === "AbortError";
  }
}

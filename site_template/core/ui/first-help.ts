/** Opens the help on a first visit, unless the player has already set to. */
import { boolean } from "valibot";
import { isEmbedded } from "../embedded";
import { isLetter } from "../keys";
import type { Shell } from "../shell";
import { showsNoPuzzle } from "./days-off";
import { openDialog } from "./dialogs";

export function showHelpOnFirstVisit<P, S>(shell: Shell<P, S>): void {
  if (showsNoPuzzle() || isEmbedded) return;
  const seen = shell.setting("help-seen", boolean(), false);
  let hasBegun = window.takeEarlyKeys().some(isLetter);
  const begin = (): void => {
    hasBegun = true;
  };
  for (const type of ["keydown", "pointerdown"]) addEventListener(type, begin, { once: true });
  if (!seen.get() && !hasBegun) openDialog("help", () => !hasBegun);
  seen.set(true);
}

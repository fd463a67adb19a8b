/**
 * For a game's boot.ts. On a slow phone the board is on screen well before the game's script has arrived
 * and run. Until then, keys are kept for it, and their letters are shown.
 */
import { isLetter, type Key, keysOf } from "./keys";

declare global {
  interface Window {
    earlyKeys?: Key[];
    /** The build wraps a game's script in a call to this. */
    whenReady(script: () => void): void;
  }
}

/** On a first visit the script leaves the page this long to paint, unless it has loaded by then. */
const PAINT_FIRST_MS = 300;

/** Pass no `show` on a screen that takes no typing. */
export function keepEarlyKeys(show?: (letters: string) => void): void {
  const [keys, listening] = [[] as Key[], new AbortController()];
  const { signal } = listening;
  let letters = "";
  const keep = (key: Key): void => {
    keys.push(key);
    if (keys.includes("Enter")) return;
    if (isLetter(key)) letters += key.toUpperCase();
    if (key === "Backspace") letters = letters.slice(0, -1);
    show?.(letters);
  };
  const waits = show !== undefined && !servedOffline();
  if (waits) document.documentElement.dataset.early = "";
  if (show) {
    addEventListener("keydown", (event) => keysOf(event).forEach(keep), { signal });
    const tapped = (event: Event): void => {
      const key = (event.target as Element).closest<HTMLElement>("[data-key]")?.dataset.key;
      if (key) keep(key);
    };
    addEventListener("click", tapped, { signal });
  }

  window.earlyKeys = keys;
  window.whenReady = (script) => {
    const run = (): void => {
      if (signal.aborted) return;
      listening.abort();
      delete document.documentElement.dataset.early;
      script();
    };
    if (!waits) run();
    addEventListener("load", run);
    setTimeout(run, PAINT_FIRST_MS);
  };
}

function servedOffline(): boolean {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Shows letters in the tiles of a row that the page already has. */
export function showInDraft(letters: string): void {
  document.querySelectorAll("#draft .tile").forEach((tile, index) => {
    tile.textContent = letters.charAt(index);
  });
}

/** Whether the address names a puzzle, so that a game with a first screen must not flash it. */
export function opensOnBoard(): boolean {
  const named = /[?&](date|mode|challenge)=/.test(location.search);
  if (named) document.documentElement.dataset.screen = "play";
  return named;
}

/**
 * For a game's boot.ts. On a slow phone the board is on screen well before the game's script has arrived
 * and run. Until then, keys are kept for it, and their letters are shown.
 */
import { isLetter, type Key, keyOf } from "./keys";
import { all, fromTemplate, one } from "./ui/dom";

declare global {
  interface Window {
    /** Stops the keeping, and gives the keys that were kept. */
    takeEarlyKeys(): Key[];
  }
}

/** Pass no `show` on a screen that takes no typing. */
export function keepEarlyKeys(show?: (letters: string[]) => void): void {
  const [keys, listening] = [[] as Key[], new AbortController()];
  const { signal } = listening;
  const letters: string[] = [];
  const keep = (key?: Key): void => {
    if (!key) return;
    keys.push(key);
    if (keys.includes("Enter")) return;
    const label = isLetter(key) && labelOf(key);
    if (label) letters.push(label);
    if (key === "Backspace") letters.pop();
    show?.(letters);
  };
  if (!servedOffline()) document.documentElement.classList.add("awaits-script", "awaits-font");
  if (show) {
    addEventListener("keydown", (event) => keep(keyOf(event)), { signal });
    const tapped = (event: Event): void => {
      keep((event.target as Element).closest<HTMLElement>("[data-key]")?.dataset.key);
    };
    addEventListener("click", tapped, { signal });
  }
  addEventListener("error", offerRetry, { signal, capture: true });

  window.takeEarlyKeys = () => {
    listening.abort();
    document.documentElement.classList.remove("awaits-script");
    return keys;
  };
}

/** The keyboard on the page knows the alphabet and its capitals, but a key can come before it has been parsed. */
function labelOf(key: Key): string | false {
  const button = all("[data-key]").find((each) => [each.dataset.key, each.textContent].includes(key));
  return button?.textContent ?? (document.readyState === "loading" && key.toUpperCase());
}

function offerRetry({ target }: Event): void {
  if (target instanceof HTMLScriptElement) one("#banners").append(fromTemplate("script-failed"));
}

function servedOffline(): boolean {
  try {
    return Boolean(navigator.serviceWorker.controller);
  } catch {
    return false;
  }
}

/** Shows letters in the tiles of a row that the page already has. */
export function showInDraft(letters: string[]): void {
  document.querySelectorAll("#draft .tile").forEach((tile, index) => {
    tile.textContent = letters[index] ?? "";
  });
}

/** Whether the URL names a puzzle, so that a game with a first screen must not flash it. */
export function opensOnBoard(always = false): boolean {
  const named = always || /[?&](date|mode|challenge)=/.test(location.search);
  if (named) document.documentElement.dataset.screen = "play";
  return named;
}

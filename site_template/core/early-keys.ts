/**
 * For a game's boot.ts. On a slow phone the board is on screen well before the game's script has arrived
 * and run. Until then, keys are kept for it, and their letters are shown.
 */
import { deviceScheme, showScheme } from "./early-theme";
import { embedding, isEmbedded } from "./embedded";
import { isLetter, type Key, keyOf } from "./keys";
import { page } from "./page";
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
  const keep = (key?: Key): void => {
    if (key) keys.push(key);
    if (keys.length) show?.(lettersOf(keys));
  };
  if (isEmbedded) {
    document.documentElement.classList.add("embedded");
    showScheme(embedding || page.game?.theme || deviceScheme());
  }
  if (!servedOffline()) document.documentElement.classList.add("awaits-script", "awaits-font");
  if (show) {
    addEventListener("keydown", (event) => keep(keyOf(event)), { signal });
    const tapped = (event: Event): void => {
      keep((event.target as Element).closest<HTMLElement>("[data-key]")?.dataset.key);
    };
    addEventListener("click", tapped, { signal });
    // A key can come before the keyboard has been parsed.
    document.addEventListener("readystatechange", () => keep(), { signal });
  }
  addEventListener("error", offerRetry, { signal, capture: true });

  window.takeEarlyKeys = () => {
    listening.abort();
    document.documentElement.classList.remove("awaits-script");
    return keys;
  };
}

/** The first word's tiles. Only what the page's keyboard has is a letter. */
function lettersOf(keys: Key[]): string[] {
  const [buttons, letters] = [all("[data-key]"), [] as string[]];
  for (const key of keys) {
    if (key === "Enter") break;
    if (key === "Backspace") letters.pop();
    const button = buttons.find((each) => each.dataset.key === key || each.textContent === key);
    if (button && isLetter(key)) letters.push(button.textContent);
  }
  return letters;
}

function offerRetry({ target }: Event): void {
  if ((target as Element).id === "game-script") one("#banners").append(fromTemplate("script-failed"));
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

/** Whether the page or its URL names a puzzle, so that a game with a first screen must not flash it. */
export function opensOnBoard(): boolean {
  const { dataset } = document.documentElement;
  if (isEmbedded || /[?&#](date|mode|challenge|set|revise|list)=/.test(location.href))
    dataset.screen = "play";
  return dataset.screen === "play";
}

/** What a key press means to a game. */
import { fold } from "./letters";

/** A letter from a to z, or Enter, Backspace, Delete, ArrowLeft, ArrowRight, Home or End. */
export type Key = string;

const EDITING_KEYS = ["Enter", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End"];

export const isLetter = (key: Key): boolean => key.length === 1;

/** None for a shortcut, and two for œ. */
export function keysOf(event: KeyboardEvent): Key[] {
  // Autofill sends keydown events that have no key.
  const key = event.key ?? "";
  // AltGr and the Mac's Option key are how some layouts type œ.
  const composed = event.altKey && key.length === 1 && key > "\x7f" && !event.metaKey;
  if ((event.ctrlKey || event.metaKey || event.altKey) && !composed) return [];
  if (EDITING_KEYS.includes(key)) return key === "Enter" && event.repeat ? [] : [key];
  const letters = [...key.normalize()].length === 1 ? fold(key) : "";
  return /^[a-z]+$/.test(letters) ? [...letters] : [];
}

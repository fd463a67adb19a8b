/** What a key press means to a game. */

/** A letter as it was typed, or one of the editing keys. Blank is a placeholder, typed as _ or -. */
export type Key = string;

const EDITING_KEYS = ["Enter", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End", "Blank"];

export const isLetter = (key: Key): boolean => !EDITING_KEYS.includes(key);

/** Undefined for a shortcut, and for a key that types nothing. The alphabet decides what is really a letter. */
export function keyOf(event: KeyboardEvent): Key | undefined {
  // Autofill sends keydown events that have no key. An input method's keys count once it has composed them.
  const key = byPosition(event) ?? (event.isComposing ? "" : (event.key ?? ""));
  // AltGr and the Mac's Option key are how some layouts type œ or ż.
  const composed = event.altKey && key.length === 1 && key > "\x7f" && !event.metaKey;
  if ((event.ctrlKey || event.metaKey || event.altKey) && !composed) return undefined;
  if (key === "_" || key === "-") return "Blank";
  if (!isLetter(key)) return key === "Enter" && event.repeat ? undefined : key;
  // A named key, such as Shift, is several ASCII characters. A letter with a combining mark is not.
  return /^(\s*|\w{2,})$/.test(key) ? undefined : key;
}

/** An input method hides a key's character, but not its place. Some keyboards, such as Korean's, always go by place. */
export function byPosition({ key, code, shiftKey }: KeyboardEvent): Key | undefined {
  if (!/^Key[A-Z]$/.test(code) || !/^([a-z]|Process)$/i.test(key)) return undefined;
  const placed = document.querySelector<HTMLElement>(`[data-code="${code}"]`)?.dataset;
  return placed ? (shiftKey && placed.shifted) || placed.key : key === "Process" ? code[3] : undefined;
}

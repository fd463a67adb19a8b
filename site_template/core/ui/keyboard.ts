/** The on-screen keyboard and the physical one, as a single stream of keys. */
import { fold } from "../letters";
import { openedDialog } from "./dialogs";
import { all, onClick, one } from "./dom";

/** A letter from a to z, or Enter, Backspace, Delete, ArrowLeft, ArrowRight, Home or End. */
export type Key = string;
export type KeyHandler = (key: Key) => unknown;

const EDITING_KEYS = ["Enter", "Backspace", "Delete", "ArrowLeft", "ArrowRight", "Home", "End"];
const CONTROLS = "a, button, summary";
const FIELDS = "select, textarea, input";

export const isLetter = (key: Key): boolean => key.length === 1;

export function letterKeys(): [letter: string, button: HTMLButtonElement][] {
  const keys = all<HTMLButtonElement>(".keyboard [data-key]");
  return keys.flatMap((key) => (isLetter(key.dataset.key ?? "") ? [[key.dataset.key ?? "", key]] : []));
}

/** While the handler awaits something, such as word data for an early guess, later keys wait their turn. */
export function startKeyboard(handle: KeyHandler): void {
  let turn: Promise<unknown> = Promise.resolve();
  const press = (key: Key): void => {
    turn = turn.then(() => handle(key)).catch(reportError);
  };
  onClick("[data-key]", (button) => press(button.dataset.key ?? ""));
  // A button that was clicked must not keep the focus, or it would take the next Enter.
  document.addEventListener("click", releaseClickedControl, { capture: true });
  document.addEventListener("keydown", (event) => {
    const keys = keysOf(event);
    if (keys.length === 0 || !isForTheGame(event, keys.every(isLetter))) return;
    event.preventDefault();
    keys.forEach(press);
  });
}

function releaseClickedControl(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button");
  if (event.detail > 0 && !control?.closest("dialog")) control?.blur();
}

function keysOf(event: KeyboardEvent): Key[] {
  // Autofill sends keydown events that have no key.
  const key = event.key ?? "";
  // AltGr and the Mac's Option key are how some layouts type œ.
  const composed = event.altKey && key.length === 1 && key > "\x7f" && !event.metaKey;
  if ((event.ctrlKey || event.metaKey || event.altKey) && !composed) return [];
  if (EDITING_KEYS.includes(key)) return key === "Enter" && event.repeat ? [] : [key];
  const letters = [...key.normalize()].length === 1 ? fold(key) : "";
  return /^[a-z]+$/.test(letters) ? [...letters] : [];
}

function isForTheGame(event: KeyboardEvent, letter: boolean): boolean {
  const dialog = openedDialog();
  if (dialog && !(letter && dialog.id === "help")) return false;
  dialog?.close();
  const focused = document.activeElement;
  if (focused?.matches(FIELDS) && !focused.closest("dialog") && focused.clientHeight > 0) {
    return event.key === "Enter" && focused.matches("[type=radio]");
  }
  if (!focused?.matches(CONTROLS)) return true;
  // Typing takes the focus to the board, so that Enter then submits the word.
  if (letter) one("main").focus({ preventScroll: true });
  return event.key !== "Enter";
}

/** The on-screen keyboard and the physical one, as a single stream of keys. */
import { isLetter, type Key, keyOf } from "../keys";
import { alphabet } from "../language";
import { showsNoPuzzle } from "./days-off";
import { openedDialog } from "./dialogs";
import { all, focusBoard, onClick } from "./dom";

export type KeyHandler = (key: Key) => unknown;

const CONTROLS = "a, button, summary";
const FIELDS = "select, textarea, input";

export function letterKeys(): [letter: string, button: HTMLButtonElement][] {
  const keys = all<HTMLButtonElement>(".keyboard [data-key]");
  return keys.flatMap((key) => {
    const typed = key.dataset.key ?? "";
    return isLetter(typed) ? [[alphabet.append("", typed), key]] : [];
  });
}

/** While the handler awaits something, such as word data for an early guess, later keys wait their turn. */
export function startKeyboard(handle: KeyHandler): void {
  let turn: Promise<unknown> = Promise.resolve();
  const press = (key: Key): void => {
    if (!showsNoPuzzle()) turn = turn.then(() => handle(key)).catch(reportError);
  };
  window.takeEarlyKeys().forEach(press);
  onClick("[data-key]", (button) => press(button.dataset.key ?? ""));
  // A button that was clicked must not keep the focus, or it would take the next Enter.
  document.addEventListener("click", releaseClickedControl, { capture: true });
  let dead = false;
  document.addEventListener("keydown", (event) => {
    const typed = keyOf(event);
    const key = dead && typed && isLetter(typed) ? alphabet.afterDeadKey(typed) : typed;
    if (event.key !== "Shift") dead = event.key === "Dead";
    if (!key || (isLetter(key) && !alphabet.append("", key)) || !isForTheGame(event, isLetter(key))) return;
    event.preventDefault();
    press(key);
  });
}

function releaseClickedControl(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button");
  if (event.detail > 0 && !control?.closest("dialog")) control?.blur();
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
  if (letter) focusBoard();
  return event.key !== "Enter";
}

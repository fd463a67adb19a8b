/** The on-screen keyboard, the physical one, input methods and the clipboard, as a single stream of keys. */
import { byPosition, isLetter, type Key, keyOf } from "../keys";
import { alphabet } from "../language";
import { text } from "../texts";
import { Typist } from "../typing";
import { showsNoPuzzle } from "./days-off";
import { openedDialog } from "./dialogs";
import { all, focusBoard, onClick } from "./dom";
import { toast } from "./messages";

export type KeyHandler = (key: Key) => unknown;

const CONTROLS = "a, button, summary";
const FIELDS = "select, textarea, input";
const MODIFIERS = ["Shift", "CapsLock", "AltGraph", "Alt", "Control"];
const LONGEST_PASTE = 100;

let keys: [letter: string, button: HTMLButtonElement][] | undefined;

export function letterKeys(): [letter: string, button: HTMLButtonElement][] {
  keys ??= all<HTMLButtonElement>(".keyboard [data-key]").flatMap((key) => {
    const typed = key.dataset.key ?? "";
    return isLetter(typed) ? [[alphabet.append("", typed) || typed, key]] : [];
  });
  return keys;
}

/** While the handler awaits something, such as word data for an early guess, later keys wait their turn. */
export function startKeyboard(handle: KeyHandler): void {
  const typist = new Typist(alphabet, () => toast(text.otherScript));
  let turn: Promise<unknown> = Promise.resolve();
  let wasTypedByPosition = false;
  /** False if the key means nothing to a game. */
  const press = (key: Key): boolean => {
    if (!isLetter(key)) typist.interrupt();
    const meant = isLetter(key) ? typist.type(key) : key;
    if (meant && !showsNoPuzzle()) turn = turn.then(() => handle(meant)).catch(reportError);
    return meant !== "";
  };
  const pressAll = (characters = ""): void => {
    for (const character of characters.slice(0, LONGEST_PASTE).normalize())
      if (isForTheGame(character)) press(character);
  };
  window.takeEarlyKeys().forEach(press);
  onClick("[data-key]", (button) => {
    typist.interrupt();
    press(button.dataset.key ?? "");
  });
  // A button that was clicked must not keep the focus, or it would take the next Enter.
  document.addEventListener("click", releaseClickedControl, { capture: true });
  document.addEventListener("keydown", (event) => {
    const key = keyOf(event);
    if (!key && !MODIFIERS.includes(event.key)) typist.interrupt(event.key === "Dead");
    const isTaken = key && isForTheGame(key) && press(key);
    if (isTaken) event.preventDefault();
    if (isTaken && byPosition(event) && (event.key === "Process" || event.isComposing))
      wasTypedByPosition = true;
  });
  document.addEventListener("compositionend", (event) => {
    if (!wasTypedByPosition) pressAll(event.data);
    wasTypedByPosition = false;
  });
  document.addEventListener("paste", (event) => pressAll(event.clipboardData?.getData("text/plain").trim()));
}

function releaseClickedControl(event: MouseEvent): void {
  const control = (event.target as Element).closest<HTMLElement>("button");
  if (event.detail > 0 && !control?.closest("dialog")) control?.blur();
}

/** A letter closes the help, and takes the focus to the board, so that Enter then submits the word. */
function isForTheGame(key: Key): boolean {
  const [dialog, letter] = [openedDialog(), isLetter(key) && alphabet.canType(key)];
  if (dialog && !(letter && dialog.id === "help")) return false;
  dialog?.close();
  const focused = document.activeElement;
  if (focused?.matches(FIELDS) && !focused.closest("dialog") && focused.clientHeight > 0) {
    return key === "Enter" && focused.matches("[type=radio]");
  }
  if (!focused?.matches(CONTROLS)) return true;
  if (letter) focusBoard();
  return key !== "Enter";
}

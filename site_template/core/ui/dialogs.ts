import { all, onClick, one } from "./dom";

const fillers = new Map<string, (() => void)[]>();

/** Registers what fills a dialog just before it opens. */
export function beforeOpening(id: string, fill: () => void): void {
  fillers.set(id, [...(fillers.get(id) ?? []), fill]);
}

export function openDialog(id: string): HTMLDialogElement {
  const dialog = one<HTMLDialogElement>(`dialog#${id}`);
  closeDialogs();
  for (const fill of fillers.get(id) ?? []) fill();
  dialog.returnValue = "";
  dialog.showModal();
  one(".panel", dialog).scrollTop = 0;
  return dialog;
}

export function openedDialog(): HTMLDialogElement | null {
  return document.querySelector("dialog[open]");
}

export function closeDialogs(): void {
  for (const dialog of all<HTMLDialogElement>("dialog[open]")) dialog.close();
}

/** Asks the question in the page's confirm dialog. */
export function confirmed(id = "confirm"): Promise<boolean> {
  const dialog = openDialog(id);
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}

export function startDialogs(): void {
  onClick("[data-opens]", (button) => openDialog(button.dataset.opens ?? ""));
  onClick("[data-closes]", (button) => button.closest("dialog")?.close(button.dataset.closes));
  for (const dialog of all<HTMLDialogElement>("dialog")) {
    // The panel fills the dialog, so only the backdrop is the dialog itself. A text selection dragged out
    // of the panel also ends in a click there, but did not begin there.
    let pressed: EventTarget | null = null;
    dialog.addEventListener("pointerdown", (event) => {
      pressed = event.target;
    });
    dialog.addEventListener(
      "click",
      (event) => event.target === dialog && pressed === dialog && dialog.close(),
    );
  }
}

import { all, onClick, one } from "./dom";

/** Registers what fills a dialog just before it opens. One that is open already is filled at once. */
export function beforeOpening(id: string, fill: () => void): void {
  const dialog = one<HTMLDialogElement>(`dialog#${id}`);
  dialog.addEventListener("opening", () => fill());
  if (dialog.open) fill();
}

export function openDialog(id: string): HTMLDialogElement {
  const dialog = one<HTMLDialogElement>(`dialog#${id}`);
  closeDialogs();
  dialog.dispatchEvent(new Event("opening"));
  dialog.returnValue = "";
  dialog.showModal();
  placeBanners();
  one(".panel", dialog).scrollTop = 0;
  return dialog;
}

/** An open dialog makes the rest of the page inert, so the banners move into it. */
function placeBanners(): void {
  const [place, banners] = [openedDialog() ?? document.body, one("#banners")];
  if (banners.parentNode !== place) place.prepend(banners);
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
  addEventListener("close", placeBanners, true);
  // The panel fills the dialog, so only the backdrop is the dialog itself. A text selection dragged out
  // of the panel also ends in a click there, but did not begin there.
  let pressed: EventTarget | null = null;
  addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  addEventListener(
    "click",
    ({ target }) => target === pressed && target === openedDialog() && closeDialogs(),
  );
}

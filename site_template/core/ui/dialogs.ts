import { isEmbedded, mayTakeFocus } from "../embedded";
import { whenDialogsArrive } from "../load-later";
import { all, focusOn, onClick, one } from "./dom";

/** Registers what fills a dialog, or a screen, just before it is shown. */
export function beforeOpening(id: string, fill: (part: HTMLElement) => void): void {
  const listener = ({ target }: Event): void => {
    if ((target as HTMLElement).id === id) fill(target as HTMLElement);
  };
  addEventListener("opening", listener, true);
}

export function fillBeforeShowing(part: HTMLElement): void {
  part.dispatchEvent(new Event("opening"));
}

/** A dialog may still be on its way. Once it is here, it opens only if it `isStillWanted`. */
export function openDialog(id: string, isStillWanted = () => true): void {
  whenDialogsArrive(() => {
    if (!isStillWanted() || !mayTakeFocus()) return;
    const dialog = one<HTMLDialogElement>(`dialog#${id}`);
    closeDialogs();
    fillBeforeShowing(dialog);
    dialog.returnValue = "";
    // The focus that a dialog takes by itself would scroll an article to it.
    dialog.inert = isEmbedded;
    dialog.showModal();
    dialog.inert = false;
    if (isEmbedded) focusOn(".panel", dialog);
    placeBanners();
    one(".panel", dialog).scrollTop = 0;
  });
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
  return new Promise((resolve) => {
    whenDialogsArrive(() => {
      const dialog = one<HTMLDialogElement>(`dialog#${id}`);
      openDialog(id);
      dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
    });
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

import type { Clue } from "../clues";
import { alphabet } from "../language";
import { say, text } from "../texts";
import { all, element, prefersStillness, setAttribute } from "./dom";

/** A row reads as one picture with a label, which says more than its separate letters could. */
export function tileRow(length: number): HTMLElement {
  const row = element("div", "row", ...Array.from({ length }, () => element("span", "tile")));
  row.setAttribute("role", "img");
  row.translate = false;
  return row;
}

/** A space in `letters` leaves its tile empty. */
export function fillRow(
  row: HTMLElement,
  letters: string,
  label: string,
  states: readonly (Clue | undefined)[] = [],
): HTMLElement {
  row.setAttribute("aria-label", label);
  const shown = alphabet.tiles(letters, row.childElementCount);
  all(".tile", row).forEach((tile, index) => {
    tile.textContent = shown[index]?.trim() ?? "";
    setAttribute(tile, "data-state", states[index]);
  });
  return row;
}

/** Shows the word being typed. */
export function fillDraft(row: HTMLElement, draft: string, label: string): void {
  fillRow(row, draft, say(text.labelled, { label, text: alphabet.spelled(draft) || text.empty }));
}

/** Runs the CSS animation of that class from its start. */
export function animate(target: HTMLElement, name: "shake" | "bounce" | "flip"): void {
  if (prefersStillness()) return;
  target.classList.remove("shake", "bounce", "flip");
  for (const [place, tile] of all(".tile", target).entries())
    tile.style.setProperty("--place", String(place));
  // Measuring restarts an animation; a row that is not in the page yet needs no such layout.
  if (target.isConnected) void target.offsetWidth;
  target.classList.add(name);
}

/** Makes `area` hold this many empty rows: those that are still to be played. */
export function showSpareRows(area: HTMLElement, count: number, length: number): void {
  if (area.firstElementChild?.childElementCount !== length) area.replaceChildren();
  while (area.childElementCount > Math.max(0, count)) area.firstElementChild?.remove();
  while (area.childElementCount < count) area.append(tileRow(length));
}

const ROOM_BELOW = 6;

/**
 * Keeps the row being typed in view, also when a banner or a rotation takes room from the board.
 * Call the function that is returned after drawing.
 */
export function keepInView(board: HTMLElement, row: () => Element | null): () => void {
  const scroll = (): void => {
    // Measuring in the next frame costs no extra layout.
    requestAnimationFrame(() => {
      // scrollIntoView would scroll an article around the game too.
      const [shown, view] = [row()?.getBoundingClientRect(), board.getBoundingClientRect()];
      if (shown)
        board.scrollTop += Math.min(
          shown.top - view.top,
          Math.max(0, shown.bottom + ROOM_BELOW - view.bottom),
        );
    });
  };
  new ResizeObserver(scroll).observe(board);
  return scroll;
}

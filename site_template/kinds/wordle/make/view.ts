/** Draws how a list was read, its first board, and its QR code. */
import { encode } from "uqr";
import type { Alphabet } from "../../../core/alphabet";
import { say } from "../../../core/texts";
import { all, element, one, setText } from "../../../core/ui/dom";
import type { ListRow } from "../lists/link";
import { partsOf } from "../lists/list";
import { words } from "../tool";
import type { Reading } from "./reading";

const PREVIEW_ROWS = 3;
const QUIET_ZONE = 4;

export function showTable({ rows, columns }: Reading, days: readonly string[]): void {
  const shown = [...new Set([...columns, ...(days.length ? (["day"] as const) : [])])];
  let sound = 0;
  const lines = rows.map(({ row, mistake }, at) => {
    const day = (!mistake && days[sound++]) || row.day;
    const cells = shown.map((name) => {
      const cell = element("td", "", element("bdi", "", ({ ...row, day }[name] ?? "").slice(0, 400)));
      if (mistake?.column === name)
        cell.append(element("strong", "", say(words[mistake.key], mistake.values)));
      return cell;
    });
    const line = element("tr", mistake ? "mistake" : "", element("td", "note", `${at + 1}`), ...cells);
    line.dataset.row = String(at);
    return line;
  });
  one("#rows thead tr").replaceChildren(
    ...["#", ...shown.map((name) => words.columns[name])].map((x) => element("th", "", x)),
  );
  one("#rows tbody").replaceChildren(...lines);
  one("#rows").hidden = rows.length === 0;
}

export function showPreview(row: ListRow | undefined, alphabet: Alphabet, direction: string): void {
  const parts = row ? partsOf(alphabet, row.word) : [];
  const boardRow = (isSolved: boolean): HTMLElement => {
    const tiles = parts.flatMap((part, at) =>
      alphabet.tiles(part).map((letter, slot) => {
        const tile = element(
          "span",
          at && !slot ? "sample-tile after-gap" : "sample-tile",
          isSolved ? letter : "",
        );
        if (isSolved) tile.dataset.state = "correct";
        return tile;
      }),
    );
    return element("div", "row", ...tiles);
  };
  const board = one("#preview-board");
  board.style.setProperty("--length", String(parts.join("").length + (parts.length - 1) / 2));
  board.style.setProperty("--writing", direction);
  board.replaceChildren(...Array.from({ length: PREVIEW_ROWS }, (_, at) => boardRow(at === 0)));
  setText("#preview-clue", row?.clue ?? "");
  one("#preview").hidden = parts.length === 0;
}

/** False if the link is too long for a QR code. */
export function showQrCode(link: string): boolean {
  try {
    const { data, size } = encode(link, { ecc: link.length > 400 ? "L" : "M", border: QUIET_ZONE });
    const squares = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : "")));
    for (const picture of all<SVGElement>(".qr")) {
      picture.setAttribute("viewBox", `0 0 ${size} ${size}`);
      one("path", picture).setAttribute("d", squares.join(""));
    }
    return true;
  } catch {
    return false;
  }
}

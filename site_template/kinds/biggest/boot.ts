import { keepEarlyKeys, opensOnBoard } from "../../core/early-keys";
import { element } from "../../core/ui/dom";

function showInBox(letters: string[]): void {
  document
    .getElementById("guess")
    ?.replaceChildren(...letters.map((letter) => element("span", "tile", letter)));
}

keepEarlyKeys(opensOnBoard() ? showInBox : undefined);

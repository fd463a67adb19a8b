/** A game in a frame: it asks for the height that it needs, and follows the article's light or dark. */
import { showScheme } from "../early-theme";
import { tell } from "../events";
import { all, onClick } from "./dom";

const TALLEST = 860;

export function startEmbedding(): void {
  const fit = (): void => {
    const hidden = all(".game .scroller, .game > main").map((each) => each.scrollHeight - each.clientHeight);
    const height = Math.min(TALLEST, innerHeight + Math.max(0, ...hidden));
    // It never shrinks, or the article would jump under the reader's finger.
    if (height > innerHeight + 1) tell("resize", { height });
  };
  for (const type of ["resize", "wordworks"])
    addEventListener(
      type,
      (event) => (event as CustomEvent).detail?.type === "resize" || requestAnimationFrame(fit),
    );
  fit();
  addEventListener("message", ({ source, data }) => {
    if (source === parent && data?.source === "wordworks" && data.type === "theme") showScheme(data.theme);
  });
  onClick("a[href]", (link) => link.setAttribute("target", "_blank"));
}

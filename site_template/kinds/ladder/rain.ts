import { element, prefersStillness } from "../../core/ui/dom";

const DROPS = 36;
const LASTS_MS = 3200;

export function rain(emoji: string): void {
  if (prefersStillness()) return;
  const drops = Array.from({ length: DROPS }, () => {
    const drop = element("span", "", emoji);
    for (const name of ["--across", "--delay", "--size"]) drop.style.setProperty(name, String(Math.random()));
    return drop;
  });
  const shower = element("div", "rain", ...drops);
  shower.setAttribute("aria-hidden", "true");
  document.body.append(shower);
  setTimeout(() => shower.remove(), LASTS_MS);
}

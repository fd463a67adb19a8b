/** The teacher's page: reads the codes that pupils handed in. */
import Papa from "papaparse";
import { string } from "valibot";
import { startFrame } from "../../../core/frame";
import { language } from "../../../core/page";
import { store } from "../../../core/saving/site-store";
import { say } from "../../../core/texts";
import { siteScheme } from "../../../core/theme";
import { element, fromTemplate, onClick, one, setText } from "../../../core/ui/dom";
import { download } from "../../../core/ui/download";
import { words } from "../tool";
import { type ClassResults, codesIn, hardestWords, meanGuesses, type Pupil, tally } from "./tally";

/** No setting, so no backup holds pupils' names. */
const KEPT = "handed-in";
const box = one<HTMLTextAreaElement>("#codes");
let lists: ClassResults[] = [];

const figure = (mean?: number): string => mean?.toLocaleString(language, { maximumFractionDigits: 1 }) ?? "–";
const row = (...cells: (string | Node)[]): HTMLElement =>
  element(
    "tr",
    "",
    ...cells.map((cell) => element("td", "", typeof cell === "string" ? element("bdi", "", cell) : cell)),
  );

function pupilRow({ name, attempts }: Pupil): HTMLElement {
  const firsts = attempts.filter(({ number }) => number === 1);
  const lines = attempts.map(({ word, won, guesses }) =>
    Object.assign(
      element(
        "li",
        won ? "" : "mistake",
        element("strong", "", `${word} ${won ? "✓" : "✗"}`),
        ` ${guesses.join(", ")}`,
      ),
      { dir: "auto" },
    ),
  );
  const details = element(
    "details",
    "",
    element("summary", "", element("bdi", "", name)),
    element("ul", "", ...lines),
  );
  return row(
    details,
    `${firsts.filter(({ won }) => won).length}/${firsts.length}`,
    figure(meanGuesses(firsts)),
  );
}

function section({ title, pupils }: ClassResults): HTMLElement {
  const part = fromTemplate("class");
  const hardest = hardestWords(pupils).map(({ word, missed, played, meanGuesses: mean, wrongGuesses }) =>
    row(
      word,
      `${missed}/${played}`,
      figure(mean),
      wrongGuesses.map(([guess, count]) => `${guess} ×${count}`).join(", "),
    ),
  );
  setText("h2", title, part);
  setText("h3:first-of-type", say(words.pupilCount, { count: pupils.length }), part);
  one(".pupils tbody", part).append(...pupils.map(pupilRow));
  one(".hardest tbody", part).append(...hardest);
  return part;
}

async function update(): Promise<void> {
  const [pasted, codes] = [box.value, codesIn(box.value)];
  const tallied = await tally(codes);
  if (pasted !== box.value) return;
  lists = tallied.lists;
  store.write(KEPT, string(), [...new Set(codes)].join("\n").trim());
  const unreadable = tallied.unreadable ? say(words.unreadable, { count: tallied.unreadable }) : "";
  setText("#problem", unreadable || (pasted.trim() && !codes.length ? words.noCodes : ""));
  one("#classes").replaceChildren(...lists.map(section));
  one("#actions").hidden = lists.length === 0;
}

function exportCsv(): void {
  const rows = lists.flatMap(({ title, pupils }) =>
    pupils.flatMap(({ name, attempts }) =>
      attempts.map(({ word, number, won, guesses }) => [
        title,
        name,
        word,
        number,
        Number(won),
        guesses.length,
        guesses.join(" "),
      ]),
    ),
  );
  const header = ["list", "pupil", "word", "attempt", "solved", "guesses", "moves"];
  download(
    "results.csv",
    `\ufeff${Papa.unparse([header, ...rows], { escapeFormulae: true })}\r\n`,
    "text/csv",
  );
}

/** A pupil's link adds its code to those that are here. */
function takeUp(): void {
  box.value =
    `${[store.read(KEPT, string()), location.hash.slice(1)].filter(Boolean).join("\n")}\n`.trimStart();
  history.replaceState(null, "", location.pathname);
  void update();
}

document.documentElement.dataset.theme = siteScheme.get();
startFrame();
takeUp();
addEventListener("hashchange", takeUp);
box.addEventListener("input", update);
onClick("#csv", exportCsv);
onClick("#clear", () => {
  box.value = "";
  void update();
});

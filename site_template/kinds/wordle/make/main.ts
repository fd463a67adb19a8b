/** The maker: from typed or pasted words to a link. */
import { Alphabet } from "../../../core/alphabet";
import { isDay, localDay } from "../../../core/calendar";
import { startFrame } from "../../../core/frame";
import { siteUrl } from "../../../core/page";
import { randomId } from "../../../core/saving/play";
import { onChangeElsewhere, store } from "../../../core/saving/site-store";
import { say } from "../../../core/texts";
import { siteScheme } from "../../../core/theme";
import { startBackupButtons } from "../../../core/ui/backup-buttons";
import { all, fromTemplate, onClick, one, setText } from "../../../core/ui/dom";
import { download } from "../../../core/ui/download";
import { toast } from "../../../core/ui/messages";
import { copy } from "../../../core/ui/share";
import { daysOf, decodeList, encodeList, isInReach, type ListRow, MOST_ROWS } from "../lists/link";
import type { ToolGame } from "../shapes";
import { text } from "../texts";
import { tool, words } from "../tool";
import { type Draft, deleteDraft, drafts, saveDraft } from "./drafts";
import { asTable, type Reading, readList } from "./reading";
import { showPreview, showQrCode, showTable } from "./view";

const LONGEST_PASTE = 500_000;
const A_LINK = /^\s*\S*#list=(\S*)\s*$/;
const [list, title, first] = [
  one<HTMLTextAreaElement>("#list"),
  one<HTMLInputElement>("#title"),
  one<HTMLInputElement>("#first"),
];
const [game, isDaily] = [one<HTMLSelectElement>("#game"), one<HTMLInputElement>("#daily")];
const weekdays = all<HTMLInputElement>("[name=weekday]");

let [key, id] = [randomId(), newId()];
let rows: ListRow[] = [];
let reading: Reading | undefined;
let edits = 0;

function newId(): string {
  return randomId().padEnd(8, "0").slice(-8);
}

const chosenGame = (): ToolGame =>
  tool.games.find((each) => each.id === game.value) ?? (tool.games[0] as ToolGame);

function draftOnScreen(): Draft {
  const days = weekdays.map((box) => Number(box.checked)).join("");
  return {
    key,
    id,
    title: title.value,
    game: game.value,
    text: list.value,
    isDaily: isDaily.checked,
    first: first.value,
    weekdays: days,
    at: Date.now(),
  };
}

function open(draft: Partial<Draft>): Promise<void> {
  [key, id] = [draft.key ?? randomId(), draft.id ?? newId()];
  [list.value, title.value, first.value] = [draft.text ?? "", draft.title ?? "", draft.first ?? localDay()];
  if (tool.games.some((each) => each.id === draft.game)) game.value = draft.game as string;
  one<HTMLInputElement>(draft.isDaily ? "#daily" : "#through").checked = true;
  for (const [at, box] of weekdays.entries()) box.checked = (draft.weekdays ?? "1111100")[at] === "1";
  history.replaceState(key, "", location.pathname);
  return update();
}

async function reopen(code: string): Promise<void> {
  const linked = await decodeList(code);
  const itsGame = typeof linked !== "string" && tool.games.find((each) => each.language === linked.language);
  if (typeof linked === "string" || !itsGame)
    return void refuse(text[typeof linked === "string" ? linked : "badList"]);
  await open({
    ...linked,
    ...linked.days,
    game: itsGame.id,
    isDaily: Boolean(linked.days),
    text: asTable(linked.rows, "\t"),
  });
  save();
}

function refuse(problem: string): void {
  setText("#problem", problem);
  one("#made").hidden = true;
}

function save(): void {
  if (list.value.trim()) saveDraft(draftOnScreen());
  showDrafts();
}

async function update(): Promise<void> {
  const [draft, { id: page, language, alphabet: data, headings, direction }, edit] = [
    draftOnScreen(),
    chosenGame(),
    ++edits,
  ];
  const alphabet = new Alphabet(data);
  one("#days").hidden = !draft.isDaily;
  reading = readList(draft.text.length > LONGEST_PASTE ? "" : draft.text, {
    alphabet,
    headings: { ...headings, ...tool.headings },
  });
  const isTooLarge = draft.text.length > LONGEST_PASTE || reading.rows.length > MOST_ROWS;
  const hasDays = isDay(draft.first) && draft.weekdays.includes("1");
  const days = draft.isDaily && hasDays ? { first: draft.first, weekdays: draft.weekdays } : undefined;
  if (isTooLarge) reading.rows = [];
  for (const each of reading.rows) {
    if (days && each.row.day && !isInReach(days.first, each.row.day))
      each.mistake ??= { column: "day", key: "earlyDay" };
  }
  rows = reading.rows.flatMap(({ row, mistake }) => (mistake ? [] : row));
  // First, so that the table never stands beside an older link.
  const code = rows.length ? await encodeList({ id, title: draft.title.trim(), language, rows, days }) : "";
  if (edit !== edits) return;
  showTable(reading, days ? daysOf(rows, days) : []);
  showPreview(rows[0], alphabet, direction);
  const [leftOut, unused] = [reading.rows.length - rows.length, reading.unused.join(", ")];
  setText("#count", reading.rows.length ? say(words.wordCount, { count: rows.length }) : "");
  setText("#unused", unused && say(words.notUsed, { columns: unused }));
  if (isTooLarge) return refuse(text.largeList);
  if (draft.isDaily && !days) return refuse(words.noDays);
  refuse(code === undefined ? text.largeList : leftOut ? say(words.leftOut, { count: leftOut }) : "");
  if (code) showLink(`${new URL(`${page}/`, siteUrl)}#list=${code}`, draft.title.trim() || text.wordList);
}

function showLink(link: string, name: string): void {
  one<HTMLTextAreaElement>("#link").value = one<HTMLAnchorElement>("#play").href = link;
  const fits = showQrCode(link);
  for (const part of all("[data-needs-qr]")) part.hidden = !fits;
  one("#no-qr").hidden = fits;
  setText("[data-title]", name);
  one("#made").hidden = false;
}

function showDrafts(): void {
  const items = drafts().map((draft) => {
    const item = fromTemplate("draft");
    const [edit, duplicate, remove] = all("button", item) as [HTMLElement, HTMLElement, HTMLElement];
    setText("bdi", draft.title.trim() || draft.text.replace(/\s+/g, " ").slice(0, 40), item);
    if (draft.key === key) edit.setAttribute("aria-current", "true");
    const show = (shown: Partial<Draft>) =>
      open(shown)
        .then(save)
        .then(() => list.focus());
    edit.onclick = () => show(draft);
    duplicate.onclick = () =>
      show({
        ...draft,
        key: undefined,
        id: undefined,
        title: say(words.copyOf, { title: draft.title }).slice(0, title.maxLength),
      });
    remove.onclick = () => {
      if (!confirm(words.confirmDelete)) return;
      deleteDraft(draft.key);
      if (draft.key === key) void open({});
      showDrafts();
    };
    return item;
  });
  one("#drafts ul").replaceChildren(...items);
  one("#drafts").hidden = items.length === 0;
}

/** Excel saves CSV in the language's own code page, and FileReader knows UTF-16 by its mark. */
async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  if (file.size > LONGEST_PASTE) return toast(text.largeList);
  const [reader, isUtf8] = [new FileReader(), !(await file.text()).includes("\ufffd")];
  reader.onload = () => {
    const content = String(reader.result);
    if (content.includes("\0")) return toast(words.notText);
    void open({
      game: game.value,
      title: title.value || file.name.replace(/\.\w+$/, "").slice(0, title.maxLength),
      text: content,
    }).then(save);
  };
  reader.readAsText(file, isUtf8 ? "utf-8" : chosenGame().codePage);
}

document.documentElement.dataset.theme = siteScheme.get();
startFrame();
startBackupButtons(store, showDrafts);
onChangeElsewhere(showDrafts);
one("#maker").addEventListener("input", ({ target }) => {
  const code = A_LINK.exec(list.value)?.[1];
  if (code !== undefined) return void reopen(code);
  if (target instanceof HTMLInputElement && target.files) return void openFile(target.files[0]);
  save();
  void update();
});
addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  void openFile(event.dataTransfer.files[0]);
});
addEventListener("hashchange", () => location.reload());
onClick("#open-file", () => Object.assign(one<HTMLInputElement>("#file"), { value: "" }).click());
onClick("#new", () =>
  open({})
    .then(showDrafts)
    .then(() => list.focus()),
);
onClick("#copy", () => copy(one<HTMLTextAreaElement>("#link").value, one("#made")));
onClick("#print", () => print());
onClick("#project", () => one<HTMLDialogElement>("#projector").showModal());
onClick("#projector", () => one<HTMLDialogElement>("#projector").close());
onClick("#csv", () =>
  download(`${title.value.trim() || "words"}.csv`, `\ufeff${asTable(rows, ",")}`, "text/csv"),
);
onClick("[data-row]", ({ dataset }) => {
  const { alphabet, direction } = chosenGame();
  showPreview(reading?.rows[Number(dataset.row)]?.row, new Alphabet(alphabet), direction);
});

const asked = A_LINK.exec(location.hash)?.[1];
void open(drafts().find((draft) => draft.key === history.state) ?? { text: list.value }).then(() =>
  asked ? reopen(asked) : showDrafts(),
);

/** Wordle for a page that plays a list: the site's own, or one from a link. */
import { decode } from "../../../core/code";
import { data } from "../../../core/data";
import { alphabet } from "../../../core/language";
import { page } from "../../../core/page";
import { keepList } from "../../../core/saving/kept-lists";
import { store } from "../../../core/saving/site-store";
import type { GameInfo } from "../../../core/shapes";
import { say } from "../../../core/texts";
import { beforeOpening } from "../../../core/ui/dialogs";
import { onClick, setText } from "../../../core/ui/dom";
import { banner } from "../../../core/ui/messages";
import type { OwnList, WordleShell } from "../own-list";
import { linkCode, refuseLink, start } from "../play";
import { isPlayable } from "../rules";
import type { Entry, ListFile } from "../shapes";
import { text } from "../texts";
import { offered } from "../words";
import { asBuilt, decodeList, type LinkProblem } from "./link";
import { partsOf, sameText, WordList } from "./list";
import { showHandIn, showListResult, showSets } from "./panels";
import { practicePuzzle, puzzleOf, revise, rowsPlayed, showClue } from "./playing";
import { isRevision, REVISIONS } from "./revision";

const shell = (): WordleShell => window.shell as WordleShell;

function ownList(load: () => Promise<WordList>): OwnList {
  const hasDays = (): boolean => shell().info.calendar.length > 0;
  beforeOpening("menu", async () => showSets(shell(), await load()));
  beforeOpening("hand-in", async () => showHandIn(shell(), await load()));
  onClick("[data-revises]", async ({ dataset }) =>
    revise(shell(), await load(), hasDays() ? "revise" : "set", dataset.revises ?? "", true),
  );
  return {
    daily: (row, track) => load().then((list) => puzzleOf(list, list.on(row, track) as Entry)),
    practice: async () => practicePuzzle(shell(), await load()),
    spellingOf: async (answer) => (await load()).find({ answer })?.word,
    async coming() {
      const list = await load();
      const lettersOf = (rows?: number) => list.words(rows).map(({ word }) => list.letters(word));
      const played = new Set(lettersOf(rowsPlayed(shell())));
      return new Set(lettersOf().filter((word) => !played.has(word)));
    },
    async openAsked() {
      const asked = new URLSearchParams(location.search);
      const mode = REVISIONS.find((each) => asked.has(each));
      if (!mode && hasDays()) return false;
      const [list, name] = [await load(), asked.get(mode ?? "set") ?? ""];
      const set = name ? list.sets().find((each) => sameText(each, name)) : "";
      const opens = set !== undefined || !hasDays();
      if (opens) revise(shell(), list, mode ?? "set", set ?? "");
      if (set === undefined) banner("set", say(text.noSet, { set: name.slice(0, 60) }));
      return opens;
    },
    async playOn() {
      const { session } = shell();
      const mode = session?.play.mode;
      if (isRevision(mode)) revise(shell(), await load(), mode, session?.state.set ?? "", true);
      return isRevision(mode);
    },
    showClue: async () => showClue(shell(), await load()),
    showResult: async () => showListResult(shell(), await load()),
  };
}

function builtList(): OwnList | undefined {
  const code = data("list", (file: string) => decode(file));
  let loading: Promise<WordList> | undefined;
  const read = async (): Promise<WordList> => new WordList((await code()) as ListFile, alphabet);
  return offered.hasList ? ownList(() => (loading ??= read())) : undefined;
}

async function linkedList(code: string): Promise<OwnList | LinkProblem | "noLists"> {
  const linked = offered.playsLinks ? await decodeList(code) : "noLists";
  if (typeof linked === "string") return linked;
  const isSound = linked.rows.every(({ word }) => isPlayable(partsOf(alphabet, word).join("")));
  if (!isSound || linked.language !== offered.language) return "badList";
  const [{ file, calendar }, game] = [asBuilt(linked), page.game as GameInfo];
  const [list, title] = [new WordList(file, alphabet), linked.title.trim() || text.wordList];
  keepList(store, { id: linked.id, title, path: `${game.path}/#list=${code}`, at: Date.now() });
  const root = document.documentElement;
  root.dataset.link = linked.days ? "daily" : "through";
  root.style.setProperty("--title-length", String(title.length));
  setText("h1, title", title);
  return {
    ...ownList(async () => list),
    link: { ...game, id: `list-${linked.id}`, title, calendar },
    lengthOn: (row) => list.letters(list.on(row)?.word ?? "").length,
  };
}

if (linkCode === undefined) start(builtList());
else
  void linkedList(linkCode).then((own) =>
    typeof own === "string" ? refuseLink(text[own], builtList()) : start(own),
  );

/** Reads what was typed or pasted into the maker, with the columns that a build knows (reading/columns.py). */
import Papa from "papaparse";
import type { Alphabet } from "../../../core/alphabet";
import { isDay } from "../../../core/calendar";
import { COLUMNS, type ListRow, LONGEST_TEXT } from "../lists/link";
import { partsOf, SILENT_MARKS } from "../lists/list";
import { isPlayable } from "../rules";

type Column = (typeof COLUMNS)[number];
const SEPARATORS = ["\t", ";", ",", "|"];
const LINES_ABOVE_HEADER = 10;
const NARROWEST_GRID = 3;
const BULLET = /^(?:[-*•–]|\d+[.)])\s+/;

export interface Mistake {
  column: Column;
  key: "noWord" | "strayLetters" | "badLength" | "tooLong" | "badDay" | "dayTaken" | "earlyDay";
  values?: Record<string, string | number>;
}

export interface Reading {
  rows: { row: ListRow; mistake?: Mistake }[];
  columns: Column[];
  /** The headings or numbers of the columns that are left out, and any titles above the header. */
  unused: string[];
}

/** What a reader needs to know of the language. */
export interface Reader {
  alphabet: Alphabet;
  /** Each column, under its headings. */
  headings: Record<string, string>;
}

const headingKey = (cell: string): string =>
  cell
    .toLowerCase()
    .normalize("NFD")
    .replace(/[^\p{L}\p{N}]/gu, "");

export function readList(typed: string, reader: Reader): Reading {
  const { alphabet, headings } = reader;
  const columnOf = (cell: string) => COLUMNS.find((name) => name === headings[headingKey(cell)]);
  const isWord = (cell: string): boolean => partsOf(alphabet, cell).length > 0;
  const lines = cellsOf(typed, (cell) => columnOf(cell) !== undefined);
  const isHeader = (cells: string[], at: number): boolean =>
    cells.some((cell) => columnOf(cell) === "word") &&
    (new Set(cells.flatMap((cell) => columnOf(cell) ?? [])).size > 1 || (at === 0 && lines.length > 1));
  const headerAt = lines.slice(0, LINES_ABOVE_HEADER).findIndex(isHeader);
  const [header = [], titles] = [
    lines[headerAt],
    lines.slice(0, Math.max(0, headerAt)).map((cells) => cells.join(" ")),
  ];
  let body = lines.slice(headerAt + 1);
  const isGrid =
    header.length < 2 &&
    (body.length === 1 ? !typed.includes("\t") : (body[0]?.length ?? 0) >= NARROWEST_GRID);
  if (isGrid && body.flat().every((cell) => !cell.includes(" ") && (!cell || isWord(cell)))) {
    body = body.flat().flatMap((cell) => (cell ? [[cell]] : []));
  } else if (!header.length && !typed.includes("\t")) {
    // What was typed after a word is its clue, commas and all.
    body = body.map(([word = "", ...rest]) => (/^\d+$/.test(word) ? rest : [word, rest.join(", ")]));
  }

  const width = Math.max(0, ...body.map((cells) => cells.length));
  const filled = [...Array(width).keys()].filter((at) => body.some((cells) => /\D/.test(cells[at] ?? "")));
  const places = new Map<Column, number>();
  for (const [at, cell] of [...header.entries()].reverse())
    if (columnOf(cell)) places.set(columnOf(cell) as Column, at);
  if (!header.length) {
    const word =
      filled.find((at) => 2 * body.filter((cells) => isWord(cells[at] ?? "")).length >= body.length) ??
      filled[0] ??
      0;
    const clue = filled.find((at) => at !== word);
    places.set("word", word);
    if (clue !== undefined) places.set("clue", clue);
  }

  const cell = (cells: string[], name: Column): string => cells[places.get(name) ?? -1] ?? "";
  const days = readDays(body.map((cells) => cell(cells, "day")));
  let set = "";
  const rows = body.flatMap((cells, at) => {
    const named = cell(cells, "set");
    set = /^\d+$/.test(named) ? `${header[places.get("set") as number]} ${named}` : named || set;
    const texts = COLUMNS.map((name) => [
      name,
      name === "set" ? set : name === "day" ? days[at] : cell(cells, name),
    ]);
    const row: ListRow = { word: "", ...Object.fromEntries(texts.filter(([, text]) => text)) };
    row.word = row.word.replace(BULLET, "");
    const isTaken = Boolean(row.day) && days.indexOf(row.day as string) < at;
    return row.word || row.clue || row.definition || row.message
      ? { row, mistake: mistakeIn(row, alphabet, isTaken) }
      : [];
  });
  const unused = filled
    .filter((at) => ![...places.values()].includes(at))
    .map((at) => header[at] || `${at + 1}`);
  return { rows, columns: COLUMNS.filter((name) => places.has(name)), unused: [...titles, ...unused] };
}

function cellsOf(typed: string, isHeading: (cell: string) => boolean): string[][] {
  const text = typed
    .normalize()
    .replace(/\r\n?/g, "\n")
    .replace(/^\ufeff|^"?sep=."?\n/g, "");
  const lines = text.split("\n").filter((line) => line.trim() && !line.startsWith("#"));
  const splitsHeadings = (mark: string) =>
    lines.slice(0, LINES_ABOVE_HEADER).some((x) => x.split(mark).filter(isHeading).length > 1);
  const count = (mark: string): number => lines.filter((line) => line.includes(mark)).length;
  const commonest = [...SEPARATORS].sort((a, b) => count(b) - count(a))[0];
  const delimiter = text.includes("\t") ? "\t" : (SEPARATORS.find(splitsHeadings) ?? commonest);
  const parsed = Papa.parse<string[]>(text, { delimiter, newline: "\n", comments: "#" });
  // A stray quote must not swallow the lines after it.
  const rows = parsed.errors.length ? lines.map((line) => line.split(delimiter as string)) : parsed.data;
  return rows
    .map((cells) =>
      cells.map((cell) =>
        cell
          .replace(/\s+/g, " ")
          .trim()
          .replace(/^'(?=[=+@-])/, ""),
      ),
    )
    .map((cells) => cells.slice(0, cells.map(Boolean).lastIndexOf(true) + 1))
    .filter((cells) => cells.length);
}

/** Day and month are never guessed: one date that fits a single order settles the column. What is no date stays as it is. */
function readDays(cells: string[]): string[] {
  const inOrder = (dayFirst: boolean) => (cell: string) => {
    const [, a = "", b = "", c = ""] = /^(\d{1,4})[./-](\d\d?)[./-](\d{1,4})\b/.exec(cell) ?? [];
    const [year, month, day] = a.length === 4 ? [a, b, c] : dayFirst ? [c, b, a] : [c, a, b];
    const date = `${year.padStart(4, "20")}-${month.padStart(2, "0")}-${day.padStart(2, "0")}`;
    return isDay(date) ? date : cell;
  };
  const readings = [true, false].map((dayFirst) => cells.map(inOrder(dayFirst)));
  const counts = readings.map((days) => days.filter(isDay).length);
  const best = readings.filter((_, at) => counts[at] === Math.max(...counts));
  return cells.map((cell, at) =>
    best.every((days) => days[at] === best[0]?.[at]) ? (best[0]?.[at] as string) : cell,
  );
}

function mistakeIn(row: ListRow, alphabet: Alphabet, isDayTaken: boolean): Mistake | undefined {
  const letters = partsOf(alphabet, row.word).join("");
  const strays = [...new Set(row.word.replace(SILENT_MARKS, ""))].filter((each) => !alphabet.canType(each));
  const long = COLUMNS.find((name) => (row[name]?.length ?? 0) > LONGEST_TEXT);
  if (!row.word) return { column: "word", key: "noWord" };
  if (!letters)
    return {
      column: "word",
      key: "strayLetters",
      values: { letters: strays.slice(0, 8).join(" ") || row.word },
    };
  if (!isPlayable(letters)) return { column: "word", key: "badLength", values: { count: letters.length } };
  if (long) return { column: long, key: "tooLong", values: { count: LONGEST_TEXT } };
  if (row.day && !isDay(row.day)) return { column: "day", key: "badDay" };
  return isDayTaken ? { column: "day", key: "dayTaken" } : undefined;
}

/** With English headings, which every version reads. No cell runs as a spreadsheet's formula. */
export function asTable(rows: readonly ListRow[], delimiter: string): string {
  const columns = COLUMNS.filter((name) => name === "word" || rows.some((row) => row[name]));
  const header = columns.map((name) =>
    name === "day" ? "Date" : name.charAt(0).toUpperCase() + name.slice(1),
  );
  const cells = rows.map((row) => columns.map((name) => row[name] ?? ""));
  return `${Papa.unparse([header, ...cells], { delimiter, newline: "\n", escapeFormulae: true })}\n`;
}

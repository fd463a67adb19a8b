/** The guess being typed, and its cursor. */
import { MAX_LETTERS } from "./rules";

export interface Draft {
  text: string;
  /** How many letters lie before it. */
  cursor: number;
}

export const EMPTY: Draft = { text: "", cursor: 0 };

export function moveTo({ text }: Draft, cursor: number): Draft {
  return { text, cursor: Math.max(0, Math.min(text.length, cursor)) };
}

/** `typed` is what now stands before the cursor. A key may change the last letter, as h does after c. */
export function withTyped(draft: Draft, typed: string, ruledOut = ""): Draft {
  const next = without({ text: typed + draft.text.slice(draft.cursor), cursor: typed.length }, ruledOut);
  return next.text.length > MAX_LETTERS ? draft : next;
}

export function edit(draft: Draft, key: string): Draft {
  const { text, cursor } = draft;
  const [before, after] = [text.slice(0, cursor), text.slice(cursor)];
  switch (key) {
    case "Backspace":
      return moveTo({ text: before.slice(0, -1) + after, cursor }, cursor - 1);
    case "Delete":
      return { text: before + after.slice(1), cursor };
    case "ArrowLeft":
      return moveTo(draft, cursor - 1);
    case "ArrowRight":
      return moveTo(draft, cursor + 1);
    case "Home":
      return moveTo(draft, 0);
    case "End":
      return moveTo(draft, text.length);
    default:
      return draft;
  }
}

export function without(draft: Draft, ruledOut: string): Draft {
  const kept = (text: string): string => [...text].filter((letter) => !ruledOut.includes(letter)).join("");
  return { text: kept(draft.text), cursor: kept(draft.text.slice(0, draft.cursor)).length };
}

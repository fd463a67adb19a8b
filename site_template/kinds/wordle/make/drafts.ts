/** The lists made on this device. They are settings, so that a backup holds them. */
import * as v from "valibot";
import { SETTINGS } from "../../../core/saving/format";
import { store } from "../../../core/saving/site-store";

const MADE = `${SETTINGS}made:`;
const Stored = v.object({
  /** The list's identity, which its links carry. A reopened link has its own key but the same id. */
  id: v.string(),
  title: v.string(),
  game: v.string(),
  text: v.string(),
  isDaily: v.boolean(),
  first: v.string(),
  weekdays: v.string(),
  at: v.number(),
});
export type Draft = v.InferOutput<typeof Stored> & { key: string };

export function saveDraft({ key, ...draft }: Draft): void {
  store.write(MADE + key, v.string(), JSON.stringify(draft));
}

export const deleteDraft = (key: string): void => store.remove(MADE + key);

/** The latest first. */
export function drafts(): Draft[] {
  const found = store.keys(MADE).flatMap((key) => {
    const draft = v.safeParse(v.pipe(v.string(), v.parseJson(), Stored), store.read(MADE + key, v.string()));
    return draft.success ? { key, ...draft.output } : [];
  });
  return found.sort((a, b) => b.at - a.at);
}

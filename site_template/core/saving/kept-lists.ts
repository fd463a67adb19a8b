/** The lists that were opened from links. They are settings, so that a backup holds them. */
import * as v from "valibot";
import { SETTINGS } from "./format";
import type { Store } from "./store";

const OPENED = `${SETTINGS}opened:`;
const Opened = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    title: v.string(),
    path: v.pipe(v.string(), v.regex(/^[\w-]+\/#list=[\w-]+$/)),
    at: v.number(),
  }),
);
export type OpenedList = v.InferOutput<typeof Opened> & { id: string };

export function keepList(store: Store, { id, ...list }: OpenedList): void {
  store.write(OPENED + id, v.string(), JSON.stringify(list));
}

export const forgetList = (store: Store, id: string): void => store.remove(OPENED + id);

/** The latest first. */
export function keptLists(store: Store): OpenedList[] {
  const lists = store.keys(OPENED).flatMap((id) => {
    const list = v.safeParse(Opened, store.read(OPENED + id, v.string()));
    return list.success ? { id, ...list.output } : [];
  });
  return lists.sort((a, b) => b.at - a.at);
}

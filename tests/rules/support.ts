import { Refusal, type Rules } from "../../site_template/core/rules";
import { type Backend, Store } from "../../site_template/core/saving/store";

/** Like localStorage, its entries are its only own keys. */
export function fakeStorage(room = Infinity) {
  const methods = {
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    removeItem: (key) => delete storage[key],
    setItem(key, value) {
      if (
        Object.entries({ ...storage, [key]: value })
          .flat()
          .join("").length > room
      )
        throw new Error("full");
      storage[key] = value;
    },
  };
  const storage: Backend & Record<string, string> = Object.create(methods);
  return storage;
}

export const storeOn = (storage: Backend, path = "/") => new Store(() => storage, path);

/** Plays the moves, and returns the last state or the first refusal's message. */
export function play<P, S>(rules: Rules<P, S>, puzzle: P, ...moves: string[]) {
  let state = rules.start(puzzle);
  for (const move of moves) {
    const next = rules.step(state, move);
    if (next instanceof Refusal) return next.message;
    state = next;
  }
  return state;
}

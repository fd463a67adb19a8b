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

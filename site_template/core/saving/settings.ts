import * as v from "valibot";
import { SETTINGS } from "./format";
import type { Store } from "./store";

export const SettingValue = v.union([v.string(), v.number(), v.boolean()]);
type Value = v.InferOutput<typeof SettingValue>;

/** One remembered choice. Anything stored that is not one of its values reads as the default. */
export class Setting<T extends Value> {
  private readonly key: string;

  constructor(
    private readonly store: Store,
    name: string,
    private readonly schema: v.GenericSchema<T>,
    private readonly fallback: T,
  ) {
    this.key = SETTINGS + name;
  }

  get(): T {
    return this.store.read(this.key, this.schema) ?? this.fallback;
  }

  set(value: T): void {
    this.store.write(this.key, this.schema, value);
  }
}

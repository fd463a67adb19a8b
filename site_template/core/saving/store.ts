/** Versioned values in one site's corner of the browser's storage. */
import { type GenericSchema, safeParse } from "valibot";
import { keyPrefix, unwrap, wrap } from "./format";

const SET_ASIDE = "unreadable:";

export type Backend = Pick<Storage, "getItem" | "setItem" | "removeItem">;

export class Store {
  private readonly prefix: string;
  /** What the browser would not keep. It lasts until the page closes. */
  private readonly unsaved = new Map<string, string>();

  /** `backend` is a function because merely naming localStorage can throw. */
  constructor(
    private readonly backend: () => Backend,
    sitePath: string,
    private readonly onCannotSave: () => void = () => {},
  ) {
    this.prefix = keyPrefix(sitePath);
  }

  /** Undefined if the value is missing, damaged or from a newer version. Reading changes nothing. */
  read<T>(key: string, schema: GenericSchema<T>): T | undefined {
    const parsed = safeParse(
      schema,
      unwrap(() => this.raw(key)),
    );
    return parsed.success ? parsed.output : undefined;
  }

  /** False if the value will last only until the page closes. */
  write<T>(key: string, schema: GenericSchema<T>, value: T): boolean {
    const raw = wrap(value);
    try {
      this.unsaved.delete(this.prefix + key);
      if (this.read(key, schema) === undefined) this.copyAside(key);
      this.backend().setItem(this.prefix + key, raw);
      return true;
    } catch {
      this.unsaved.set(this.prefix + key, raw);
      this.onCannotSave();
      return false;
    }
  }

  /** Moves a value that is of no use to this version out of the way, where it can still be recovered. */
  setAside(key: string): void {
    try {
      this.copyAside(key);
      this.remove(key);
    } catch {
      this.onCannotSave();
    }
  }

  remove(key: string): void {
    this.unsaved.delete(this.prefix + key);
    attempt(() => this.backend().removeItem(this.prefix + key));
  }

  /** The rest of each key that begins with `start`. */
  keys(start: string): string[] {
    const whole = this.prefix + start;
    const stored = attempt(() => Object.keys(this.backend())) ?? [];
    const all = this.unsaved.size ? [...new Set([...stored, ...this.unsaved.keys()])] : stored;
    return all.filter((key) => key.startsWith(whole)).map((key) => key.slice(whole.length));
  }

  /** Whether a storage event is about this site. A cleared storage has no key. */
  concerns(eventKey: string | null): boolean {
    return eventKey?.startsWith(this.prefix) ?? true;
  }

  private raw(key: string): string | undefined {
    const whole = this.prefix + key;
    return this.unsaved.get(whole) ?? this.backend().getItem(whole) ?? undefined;
  }

  private copyAside(key: string): void {
    const backend = this.backend();
    const raw = backend.getItem(this.prefix + key);
    if (raw === null) return;
    let place = this.prefix + SET_ASIDE + key;
    while (![null, raw].includes(backend.getItem(place))) place += "'";
    backend.setItem(place, raw);
  }
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

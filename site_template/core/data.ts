/** Data files, fetched once. After a failure the promise waits for a retry, so no guess is lost to it. */
import { fileUrl } from "./page";
import { text } from "./texts";
import { banner, removeBanner } from "./ui/messages";

/** The topic of the one banner that says so. */
export const LOAD_FAILED = "load-failed";
const RETRY_MS = 5000;
const retries = new Set<() => void>();

export interface Data<T> {
  (): Promise<T>;
  /** The value, once it has arrived. */
  loaded?: T;
}

/** Nothing is fetched until the returned function is first called. */
export function data<File, T>(name: string, prepare: (file: File) => T): Data<T> {
  let loading: Promise<T> | undefined;
  const get: Data<T> = () => {
    loading ??= fetchUntilLoaded<File>(fileUrl(name)).then((file) => {
      get.loaded = prepare(file);
      return get.loaded;
    });
    return loading;
  };
  return get;
}

/** The same for a family of files, such as one for each word length. */
export function dataBy<File, T>(
  prefix: string,
  prepare: (file: File) => T,
): (suffix: string | number) => Data<T> {
  const files = new Map<string, Data<T>>();
  return (suffix) => {
    const name = `${prefix}-${suffix}`;
    if (!files.has(name)) files.set(name, data(name, prepare));
    return files.get(name) as Data<T>;
  };
}

async function fetchUntilLoaded<File>(url: URL): Promise<File> {
  for (let cache: RequestCache = "default"; ; cache = "reload") {
    let gone = false;
    try {
      const response = await fetch(url, { cache });
      gone = response.status === 404;
      if (!response.ok) throw new Error(response.statusText);
      const file: File = await response.json();
      if (retries.size === 0) removeBanner(LOAD_FAILED);
      return file;
    } catch {
      await nextRetry(gone);
    }
  }
}

/** A file that is gone was replaced by a new release, which only a reload can bring. Moves are saved by then. */
function nextRetry(gone: boolean): Promise<void> {
  if (!document.querySelector(`[data-topic="${LOAD_FAILED}"]`)) {
    banner(LOAD_FAILED, text.loadFailed, {
      label: text.retry,
      run: gone ? () => location.reload() : retryAll,
    });
  }
  // Trying again unasked also brings back a banner that was dismissed.
  const timer = setTimeout(retryAll, RETRY_MS);
  return new Promise<void>((resolve) => retries.add(resolve)).then(() => clearTimeout(timer));
}

function retryAll(): void {
  for (const retry of retries) retry();
  retries.clear();
}

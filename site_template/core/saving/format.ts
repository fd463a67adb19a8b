/** How a value lies in storage: under a key that names the site, as [format, value] in JSON. */

export const FORMAT = 1;

/** One owner's sites can share an origin, so keys carry the site's path. */
export const keyPrefix = (sitePath: string): string => `wordworks:${sitePath}:`;

export const wrap = (value: unknown): string => JSON.stringify([FORMAT, value]);

/** Undefined if the value is missing, damaged or from a newer version, or if reading it throws. */
export function unwrap(read: () => string | null | undefined): unknown {
  try {
    const [format, value] = JSON.parse(read() ?? "");
    return format === FORMAT ? value : undefined;
  } catch {
    return undefined;
  }
}

export const SETTINGS = "setting:";

/** The page's texts, and filling them in. The build's twin is support/messages.py. */

/** A sentence, or one for each plural form ("one", "few", "other") or exact count ("0"). */
export type Message = string | Readonly<Record<string, string>>;
export type Values = Readonly<Record<string, string | number>>;

type CoreTexts = typeof import("./texts/en.json")["script"] & {
  /** The plural form of each count from 0 to 199, as a letter. The forms repeat with every hundred from 100 on. */
  plurals: string;
  ordinals: string;
  thousands: string;
  /** The language's usual first day of the week, from 1 for Monday. */
  firstWeekday: number;
};

/** Put before the script by the build: the core's texts with the kind's laid over them. */
declare const TEXTS: CoreTexts;
export const text = TEXTS;

const FORMS: Record<string, string> = { z: "zero", o: "one", t: "two", f: "few", m: "many" };

function chosen(message: Message, count: number, forms: string): string {
  if (typeof message === "string") return message;
  const form = FORMS[forms.charAt(Math.min(count, 100 + (count % 100)))];
  return (message[count] ?? message[form as string] ?? message.other) as string;
}

/** `count` chooses the plural form. {count:words} takes that item of the list called "words". */
export function say(message: Message, values: Values = {}, forms = text.plurals): string {
  return chosen(message, values.count as number, forms).replace(/\{(\w+):?(\w*)\}/g, (_, name, list) => {
    const value = values[name] as string | number;
    if (typeof value === "string") return value;
    const listed = (text as unknown as Record<string, string[]>)[list]?.[value];
    return listed ?? String(value).replace(/\B(?=(\d{3})+$)/g, text.thousands);
  });
}

/** "2nd", from a message with a form for each ordinal ending. */
export const ordinal = (message: Message, count: number): string => say(message, { count }, text.ordinals);

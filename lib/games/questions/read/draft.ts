import { image as imageField, inRange, longText } from "@/lib/engine/fields";
import { type Reading, type Skipped, Unreadable } from "@/lib/engine/reader";
import { MAX_OPTIONS, optionFields, SECONDS } from "../config";

/** Ten times what a round holds. It bounds the work, and the list of what was skipped. */
const MAX_ENTRIES = 100_000;

export interface ReadOption {
  text: string;
  correct?: true;
}

/** A question document. It gets its IDs when it joins a round. */
export interface ReadQuestion {
  text: string;
  options: ReadOption[];
  image?: string;
  explanation?: string;
  seconds?: number;
}

/** What a format found, not yet held to the limits. */
export interface Draft extends Omit<ReadQuestion, "seconds"> {
  where: string;
  seconds?: string;
}

export type Found = Draft | Skipped;

export const option = (text: string, correct: boolean): ReadOption =>
  correct ? { text, correct } : { text };

export const trueOrFalse = (truth: boolean): ReadOption[] => [
  option("True", truth),
  option("False", !truth),
];

const collator = new Intl.Collator("en", { numeric: true });

/** For a file that keeps the right option apart. Left in its place, it would always come first. */
export function mixedIn(right: string[], wrong: string[]): ReadOption[] {
  const options = [
    ...right.map((text) => option(text, true)),
    ...wrong.map((text) => option(text, false)),
  ].sort((one, other) => collator.compare(one.text, other.text));
  const isTrueOrFalse = options.length === 2 && /^false$/i.test(options[0]!.text);
  return isTrueOrFalse ? options.reverse() : options;
}

export const hasKey = ({ options }: { options: ReadOption[] }): boolean =>
  options.some(({ correct }) => correct);

export const quoted = (text: string): string =>
  `"${(text.length > 40 ? `${text.slice(0, 40)}…` : text).replace(/\s+/g, " ").toWellFormed()}"`;

export function bounded<Entry>(entries: Entry[]): Entry[] {
  if (entries.length <= MAX_ENTRIES) return entries;
  throw new Unreadable(
    "This file has more than 100,000 entries, and a round holds at most 10,000 questions. Split it.",
  );
}

function faultOf({ text, options }: Draft, needsKey: boolean): string | undefined {
  if (!text) return "It has no question.";
  if (options.length < 2) return `${quoted(text)} has fewer than two options.`;
  if (options.length > MAX_OPTIONS) return `${quoted(text)} has more than ${MAX_OPTIONS} options.`;
  if (!longText.safeParse(text).success) return `${quoted(text)} is over 5,000 characters long.`;
  if (options.some((each) => !optionFields.text.safeParse(each.text).success))
    return `An option of ${quoted(text)} is over 1,000 characters long.`;
  if (needsKey && !hasKey({ options })) return `${quoted(text)} has no right answer.`;
  return undefined;
}

const secondsField = inRange(SECONDS);

/** Holds drafts to the limits. A file may have no key at all, but then none of its questions has one. */
export function collect(found: Found[]): Reading<ReadQuestion> {
  const needsKey = found.some((entry) => "options" in entry && hasKey(entry));
  const items: ReadQuestion[] = [];
  const skipped: Skipped[] = [];
  for (const entry of found) {
    if ("why" in entry) {
      skipped.push(entry);
      continue;
    }
    const { where, text, image, explanation, seconds } = entry;
    const options = entry.options.filter((each) => each.text);
    const fault = faultOf({ ...entry, options }, needsKey);
    if (fault) {
      skipped.push({ where, why: fault });
      continue;
    }
    const kept = <Value>(part: string, flaw: string, value?: Value): Value | undefined => {
      if (value === undefined) skipped.push({ where, why: `Only its ${part}, which ${flaw}.` });
      return value;
    };
    items.push({
      text,
      options,
      ...(image && {
        image: kept("image", "is not at an https address", imageField.safeParse(image).data),
      }),
      ...(explanation && {
        explanation: kept("explanation", "is too long", longText.safeParse(explanation).data),
      }),
      ...(seconds && {
        seconds: kept(
          "time",
          `is not ${SECONDS.min} to ${SECONDS.max} whole seconds`,
          secondsField.safeParse(Number(seconds.replace(/ ?s(ec(ond)?s?)?$/i, ""))).data,
        ),
      }),
    });
  }
  return { items, skipped };
}

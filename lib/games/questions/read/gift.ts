import { type Block, blocksOf } from "./blocks";
import { bounded, type Found, option, quoted, type ReadOption, trueOrFalse } from "./draft";
import { fromHtml } from "./html";

/** Far more than a question within the limits needs, even with a word processor's markup. */
const MAX_LENGTH = 50_000;
const OPENING = /\{\s*(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[}#])/i;
const FORMAT = /^\[(html|moodle|plain|markdown)\]/i;
const ESCAPE = /\\([\\~=#{}:n])/g;

export const isGift = (text: string): boolean => OPENING.test(text);

/** Escapes are blanked out in place, so a position found here is the same in the source. */
const masked = (source: string): string => source.replace(ESCAPE, "__");

function cut(source: string, mark: string): [before: string, after?: string] {
  const at = masked(source).indexOf(mark);
  return at < 0 ? [source] : [source.slice(0, at), source.slice(at + mark.length)];
}

function plain(source: string, inherited = ""): { text: string; image?: string } {
  const [tag = "", format = inherited] = FORMAT.exec(source.trim()) ?? [];
  const text = source
    .trim()
    .slice(tag.length)
    .replace(ESCAPE, (_, sign) => (sign === "n" ? "\n" : sign));
  return /html/i.test(format) ? fromHtml(text) : { text: text.replace(/\s+/g, " ").trim() };
}

/** An empty line ends a question unless its answers go on, and a title always begins one. */
function entriesOf(source: string): Block[] {
  const entries: Block[] = [];
  for (const { start, lines } of blocksOf(source)) {
    let open: Block | undefined;
    for (const [offset, line] of lines.entries()) {
      if (/^(\/\/|\$CATEGORY:)/i.test(line)) continue;
      if (/^[=~#{}]/.test(line) && !entries.at(-1)?.lines.at(-1)!.endsWith("}"))
        open ??= entries.at(-1);
      if (open && !line.startsWith("::")) open.lines.push(line);
      else bounded(entries).push((open = { start: start + offset, lines: [line] }));
    }
  }
  return entries;
}

/** An `=` that was meant as text, as in `~x = 3`, would begin a right option. */
function hasStraySign(answers: string): boolean {
  const signs = masked(answers);
  const count = (pattern: RegExp): number => signs.match(pattern)?.length ?? 0;
  if (count(/^[=~]/gm) > 1) return count(/[=~]/g) > count(/^[=~]/gm);
  return count(/=/g) > 1 && count(/=/g) > count(/(?<!\S)=\S/g);
}

/** The options, or why there are none. */
function optionsOf(answers: string, format?: string): ReadOption[] | string {
  const truth = /^(T|F|TRUE|FALSE)\s*(#|$)/i.exec(answers);
  if (truth) return trueOrFalse(/^t/i.test(truth[0]));
  if (answers.startsWith("#")) return "asks for a number";
  if (!/^[=~]/.test(answers) || !masked(answers).includes("~"))
    return answers.includes("->") ? "asks for pairs to be matched" : "asks for a typed answer";
  if (hasStraySign(answers)) return "has = or ~ inside an option. Put a backslash before it";
  const weighted = Array.from(masked(answers).matchAll(/[=~][^=~]*/g), ({ 0: whole, index }) => {
    const [said] = cut(answers.slice(index + 1, index + whole.length).trim(), "#");
    const [stated = "", percent = whole[0] === "=" ? 100 : 0] = /^%(-?[\d.]+)%/.exec(said) ?? [];
    return { text: plain(said.slice(stated.length), format).text, weight: Number(percent) };
  });
  if (weighted.some(({ text }) => !text)) return "has an option without words";
  // Beside a wholly right option, one that earns part of the credit is a near miss.
  const hasFull = weighted.some(({ weight }) => weight >= 100);
  if (!weighted.some(({ weight }) => weight > 0)) return "has no right answer";
  return weighted.map(({ text, weight }) => option(text, hasFull ? weight >= 100 : weight > 0));
}

function draftOf({ start, lines }: Block): Found {
  const where = `Line ${start}`;
  const whole = lines.join("\n");
  if (whole.length > MAX_LENGTH) return { where, why: "It is too long for a question." };
  const source = (whole.startsWith("::") ? (cut(whole.slice(2), "::")[1] ?? whole) : whole).trim();
  const opening = masked(source).search(OPENING);
  if (opening < 0) return { where, why: `${quoted(source)} has no options between braces.` };
  const before = source.slice(0, opening);
  const [inside, after] = cut(source.slice(opening + 1), "}");
  const skip = (why: string): Found => ({ where, why: `${quoted(before.trim())} ${why}.` });
  if (after === undefined) return skip("has no closing brace");
  if (masked(inside).includes("{"))
    return skip("has { inside an option. Put a backslash before it");
  if (OPENING.test(masked(after)))
    return skip("runs into the next. Put an empty line between them");

  const format = FORMAT.exec(source)?.[1];
  const [answers, explanation = ""] = cut(inside, "####");
  const options = optionsOf(answers.trim(), format);
  if (typeof options === "string") return skip(options);
  const hasGap = /[\p{L}\p{N}]|^\s*[.?!]/u.test(after);
  return {
    where,
    ...plain(hasGap ? `${before}_____${after}` : before),
    options,
    explanation: plain(explanation, format).text,
  };
}

/** Moodle's format. Its multiple-choice, missing-word and true-or-false questions can be played. */
export const readGift = (text: string): Found[] => entriesOf(text).map(draftOf);

import { blocksOf } from "./blocks";
import { bounded, type Found, option, quoted } from "./draft";

const OPTION = /^\(?([A-Z])[.)]\s*(\S.*)$/is;
const ANSWER = /^(?:correct |right )?answer\s*:\s*(.*)$/is;

export const isAiken = (text: string): boolean =>
  /^[ \t]*(?:correct |right )?answer[ \t]*:/im.test(text) && /^[ \t]*\(?B[.)]/im.test(text);

interface Entry {
  start: number;
  text: string[];
  options: { letter: string; text: string }[];
  answer?: string;
}

function entriesOf(source: string): Entry[] {
  const entries: Entry[] = [];
  for (const { start, lines } of blocksOf(source)) {
    for (const [offset, line] of lines.entries()) {
      const last = bounded(entries).at(-1);
      const open = last?.answer === undefined ? last : undefined;
      const [, answer] = ANSWER.exec(line) ?? [];
      const [, letter, text = ""] = OPTION.exec(line) ?? [];
      if (open && answer !== undefined) open.answer = answer;
      else if (open && letter) open.options.push({ letter: letter.toUpperCase(), text });
      else if (open?.options.length === 0 && offset > 0) open.text.push(line);
      else entries.push({ start: start + offset, text: [line], options: [] });
    }
  }
  return entries;
}

function draftOf({ start, text: lines, options, answer }: Entry): Found {
  const where = `Line ${start}`;
  const text = lines.join("\n");
  if (options.length === 0) return { where, text, options: [] };
  if (options.some(({ letter }, at) => letter.charCodeAt(0) !== "A".charCodeAt(0) + at))
    return { where, why: `The options of ${quoted(text)} are not lettered A, B, C in order.` };
  if (answer === undefined) return { where, why: `${quoted(text)} has no ANSWER line.` };
  const right = new Set(answer.toUpperCase().match(/[^\s,;.()]+/g));
  const marked = options.map((each) => option(each.text, right.has(each.letter)));
  if (right.size === 0 || marked.filter(({ correct }) => correct).length < right.size)
    return { where, why: `The answer ${quoted(answer)} is not the letter of an option.` };
  return { where, text, options: marked };
}

/** A question, options lettered `A)` or `A.`, and then `ANSWER: B`. */
export const readAiken = (text: string): Found[] => entriesOf(text).map(draftOf);

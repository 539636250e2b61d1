import { type Block, blocksOf } from "./blocks";
import { type Found, option, quoted, type ReadOption } from "./draft";

/** A star on either side marks a right option. Stars on both sides, or alone, are its text. */
export function starredOption(line: string): ReadOption {
  const [before, after] = [line.startsWith("*"), line.endsWith("*")];
  if (before === after) return option(line, false);
  return option((before ? line.slice(1) : line.slice(0, -1)).trim(), true);
}

function draftOf({ start, lines: [text = "", ...rest] }: Block): Found {
  const where = `Line ${start}`;
  const options = rest.map(starredOption);
  if (options.length > 1 && options.every(({ correct }) => correct))
    return {
      where,
      why: `Every option of ${quoted(text)} has a star. Keep it only on the right ones.`,
    };
  const asks = (each: ReadOption): boolean => /\S \S/.test(each.text) && each.text.endsWith("?");
  const runOn = options.slice(0, -2).find(asks);
  if (runOn && !options.every(asks))
    return {
      where,
      why: `${quoted(runOn.text)} looks like another question. Put an empty line before it.`,
    };
  return { where, text, options };
}

/** Questions typed as blocks: the question, then an option to a line, with `*` beside a right one. */
export const readStarred = (text: string): Found[] => blocksOf(text).map(draftOf);

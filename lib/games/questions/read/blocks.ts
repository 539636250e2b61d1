import { bounded } from "./draft";

/** Lines that stand together between empty ones. */
export interface Block {
  /** The number of its first line, from 1. */
  start: number;
  lines: string[];
}

/** Text that is copied from a chat often stands between these. */
export const isFence = (line: string): boolean => /^```\w*$/.test(line);

export function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  for (const [index, raw] of text.split("\n").entries()) {
    const line = raw.trim();
    if (!line || isFence(line)) open = undefined;
    else if (open) open.lines.push(line);
    else blocks.push((open = { start: index + 1, lines: [line] }));
    bounded(blocks);
  }
  return blocks;
}

import { graphemesOf } from "../puzzles/letters";

export type Keystroke =
  { type: "letters"; text: string; replacesLast: boolean } | { type: "erase" } | { type: "space" };

/** What a dead key shows while it waits for its letter. */
const WAITING_ACCENT = /[\p{Sk}~'"ˆˇ]/gu;

/**
 * What was pressed, told from how a text box changed. Phone keyboards name no keys, and while they
 * compose a word they report all of it again with every letter.
 */
export function keystrokeBetween(before: string, after: string): Keystroke | undefined {
  const old = graphemesOf(before.replace(WAITING_ACCENT, ""));
  const next = graphemesOf(after.replace(WAITING_ACCENT, ""));
  let kept = 0;
  while (kept < old.length && old[kept]!.toLowerCase() === next[kept]?.toLowerCase()) kept++;
  const removed = old.length - kept;
  const text = next.slice(kept).join("");

  if (!text) return removed > 0 ? { type: "erase" } : undefined;
  // Whatever a keyboard corrects as the space goes in is its own idea.
  if (/\s$/.test(text) && (removed > 0 || !text.trim())) return { type: "space" };
  return removed > 1 ? undefined : { type: "letters", text, replacesLast: removed === 1 };
}

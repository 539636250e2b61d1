import { minBy } from "es-toolkit";

/** Letter by letter. A dictionary's plain strings serve as they are. */
export type Spelling = string | readonly string[];

/** A place for a word. Each of its letters is an unknown, which other slots may share. */
export interface Slot {
  unknowns: number[];
  candidates: readonly Spelling[];
}

export interface Riddle {
  slots: Slot[];
  /** What may be used only once: each word, or each letter, as in a code. */
  once: "word" | "letter";
}

/** The letter of each unknown that has one. */
export type Filling = (string | undefined)[];

/** Counted in words tried, which bounds the work at some tens of milliseconds. */
export const EFFORT = 1_500_000;

function agrees(
  word: Spelling,
  unknowns: number[],
  filling: Filling,
  used?: Set<unknown>,
): boolean {
  for (let index = 0; index < unknowns.length; index++) {
    const known = filling[unknowns[index]!];
    if (known === undefined ? used?.has(word[index]) : known !== word[index]) return false;
  }
  return true;
}

/** Backtracks from the slot with the fewest candidates, until a filling is `wanted`. */
export function solve(
  { slots, once }: Riddle,
  known: Filling,
  wanted: (filling: Filling) => boolean = () => true,
  mostEffort = EFFORT,
): Filling | "none" | "too-hard" {
  let effort = 0;

  function search(open: Slot[], filling: Filling, last?: Spelling): Filling | undefined {
    const used = once === "letter" ? new Set(filling) : undefined;
    const spent = once === "word" ? last : undefined;
    const narrowed: Slot[] = [];
    effort += filling.length;
    for (const { unknowns, candidates } of open) {
      effort += candidates.length;
      const left = candidates.filter(
        (word) => word !== spent && agrees(word, unknowns, filling, used),
      );
      if (left.length === 0) return undefined;
      narrowed.push({ unknowns, candidates: left });
    }

    const tightest = minBy(narrowed, ({ candidates }) => candidates.length);
    if (!tightest) return wanted(filling) ? filling : undefined;
    const rest = narrowed.filter((slot) => slot !== tightest);
    for (const word of tightest.candidates) {
      if (effort > mostEffort) break;
      const next = [...filling];
      for (const [index, unknown] of tightest.unknowns.entries()) next[unknown] = word[index];
      const found = search(rest, next, word);
      if (found) return found;
    }
    return undefined;
  }

  return search(slots, known) ?? (effort > mostEffort ? "too-hard" : "none");
}

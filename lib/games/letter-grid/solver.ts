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

/** The riddle without the candidates that its known letters rule out. */
export function narrowed({ slots, once }: Riddle, known: Filling): Riddle {
  const used = once === "letter" ? new Set(known) : undefined;
  const left = slots.map(({ unknowns, candidates }) => ({
    unknowns,
    candidates: candidates.filter((word) => agrees(word, unknowns, known, used)),
  }));
  return { slots: left, once };
}

/** Backtracks from the slot with the fewest candidates, until a filling is `wanted`. */
export function solve(
  riddle: Riddle,
  known: Filling,
  wanted: (filling: Filling) => boolean = () => true,
  mostEffort = EFFORT,
): Filling | "none" | "too-hard" {
  const filling = [...known];
  const used = riddle.once === "letter" ? new Set(known) : undefined;
  let effort = 0;

  /** The slots once `word` has filled the unknowns that are `fresh`, unless one is left with nothing. */
  function after(open: Slot[], word: Spelling, fresh: number[]): Slot[] | undefined {
    const left: Slot[] = [];
    for (const slot of open) {
      const { unknowns } = slot;
      let { candidates } = slot;
      effort += 1 + fresh.length;
      // A letter of a code bears on every slot, and a word only on those that it crosses or fits.
      if (used ? fresh.length > 0 : fresh.some((unknown) => unknowns.includes(unknown))) {
        effort += candidates.length;
        candidates = candidates.filter((other) => agrees(other, unknowns, filling, used));
      }
      if (!used && unknowns.length === word.length) {
        effort += candidates.length;
        candidates = candidates.filter((other) => other !== word);
      }
      if (candidates.length === 0) return undefined;
      left.push(candidates === slot.candidates ? slot : { unknowns, candidates });
    }
    return left;
  }

  function search(open: Slot[]): boolean {
    const tightest = minBy(open, ({ candidates }) => candidates.length);
    if (!tightest) return wanted(filling);
    const rest = open.filter((slot) => slot !== tightest);
    const fresh = tightest.unknowns.filter((unknown) => filling[unknown] === undefined);
    for (const word of tightest.candidates) {
      if (effort > mostEffort) break;
      for (const [index, unknown] of tightest.unknowns.entries()) filling[unknown] = word[index];
      for (const unknown of fresh) used?.add(filling[unknown]);
      const left = after(rest, word, fresh);
      if (left && search(left)) return true;
      for (const unknown of fresh) used?.delete(filling[unknown]);
      for (const unknown of fresh) filling[unknown] = undefined;
    }
    return false;
  }

  if (search(narrowed(riddle, known).slots)) return filling;
  return effort > mostEffort ? "too-hard" : "none";
}

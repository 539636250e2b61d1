import { hash } from "node:crypto";

export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number;
  /** From 0 up to, but not including, `bound`. */
  int(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

const WORD_DIGITS = 8;

/** Hashes of the seed and a counter: a seed replays them, and what a player has seen tells nothing of the rest. */
export function seededRandom(seed: string): Random {
  let [digits, offset, counter] = ["", 0, 0];

  function float(): number {
    if (offset === digits.length) [digits, offset] = [hash("sha256", `${counter++} ${seed}`), 0];
    return Number.parseInt(digits.slice(offset, (offset += WORD_DIGITS)), 16) / 2 ** 32;
  }

  const int = (bound: number): number => Math.floor(float() * bound);

  return {
    float,
    int,
    pick: (items) => items[int(items.length)]!,
    shuffle(items) {
      const shuffled = [...items];
      for (let last = shuffled.length - 1; last > 0; last--) {
        const other = int(last + 1);
        [shuffled[last], shuffled[other]] = [shuffled[other]!, shuffled[last]!];
      }
      return shuffled;
    },
  };
}

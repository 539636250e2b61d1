import { type Cipher, createCipheriv, createHash } from "node:crypto";

export interface Random {
  /** From 0 up to, but not including, 1. */
  float(): number;
  /** From 0 up to, but not including, `bound`. */
  int(bound: number): number;
  pick<Item>(items: readonly Item[]): Item;
  shuffle<Item>(items: readonly Item[]): Item[];
}

const ZEROS = Buffer.alloc(512);

/** An AES keystream: a seed replays it, and what a player has seen tells nothing of the rest. */
export function seededRandom(seed: string): Random {
  let cipher: Cipher | undefined;
  let block = ZEROS;
  let offset = block.length;

  function float(): number {
    if (offset === block.length) {
      const key = (): Buffer => createHash("sha256").update(seed).digest();
      cipher ??= createCipheriv("aes-256-ctr", key(), ZEROS.subarray(0, 16));
      block = Buffer.from(cipher.update(ZEROS));
      offset = 0;
    }
    offset += 4;
    return block.readUInt32LE(offset - 4) / 2 ** 32;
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

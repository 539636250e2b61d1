import type { Random } from "@/lib/engine/random";

/** One of the pool that has not been asked. Its cost grows with those asked, not with the pool. */
export function drawUnasked(pool: number[], asked: number[], random: Random): number {
  const seen = new Set(asked);
  if (seen.size * 2 > pool.length)
    return random.pick(pool.filter((position) => !seen.has(position)));
  for (;;) {
    const position = random.pick(pool);
    if (!seen.has(position)) return position;
  }
}

import { z } from "zod";
import type { GameConfig } from "@/lib/engine/game";
import type { Order } from "@/lib/engine/generator";
import { seededRandom } from "@/lib/engine/random";
import { generators } from "@/lib/games/generators";
import { LANGUAGES } from "@/lib/texts/catalogue";

export const order = z.object({
  language: z.enum(LANGUAGES),
  words: z
    .array(z.object({ word: z.string().max(200), clue: z.string().max(1000).optional() }))
    .max(20_000, "Use at most 20,000 words.")
    .optional(),
  size: z.int().min(1).max(100).optional(),
  difficulty: z.string().max(20).optional(),
  directions: z.array(z.string().max(20)).max(8).optional(),
  letters: z.string().max(50).optional(),
}) satisfies z.ZodType<Order>;

export interface Job {
  kind: string;
  order: Order;
  /** A game whose settings say what sort of puzzle to make, where the order does not. */
  like?: GameConfig;
  count: number;
  seed: string;
}

export type Generated = GameConfig | { impossible: string };

export async function* generateMany({
  kind,
  order,
  like,
  count,
  seed,
}: Job): AsyncIterable<Generated> {
  if (!Object.hasOwn(generators, kind)) {
    yield {
      impossible: `"${kind}" cannot be generated. These can: ${Object.keys(generators).join(", ")}.`,
    };
    return;
  }
  const { generator } = await generators[kind]!();
  const wanted = { ...(like && generator.orderLike?.(like)), ...order };
  const random = seededRandom(seed);
  // A dictionary can repeat itself by chance. From the same words, the same grid is simply the best one.
  const triesForANewOne = generator.needsWords ? 0 : 20;
  const made = new Set<string>();
  for (let index = 0; index < count; index++) {
    let puzzle = generator.generate(wanted, random);
    for (let tries = 0; tries < triesForANewOne && made.has(JSON.stringify(puzzle)); tries++)
      puzzle = generator.generate(wanted, random);
    made.add(JSON.stringify(puzzle));
    yield puzzle;
    if ("impossible" in puzzle) return;
  }
}

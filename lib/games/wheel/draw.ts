import { sumBy } from "es-toolkit";
import type { World } from "@/lib/engine/game";
import type { Random } from "@/lib/engine/random";
import type { Slice } from "./config";

export const totalWeight = (slices: Slice[]): number => sumBy(slices, ({ weight }) => weight);

/** Slices that all weigh nothing are equally likely. */
function pickByWeight(slices: Slice[], random: Random): Slice | undefined {
  const weighty = slices.filter(({ weight }) => weight > 0);
  if (weighty.length === 0) return random.pick(slices);
  let left = random.float() * totalWeight(weighty);
  return weighty.find(({ weight }) => (left -= weight) < 0) ?? weighty.at(-1);
}

/** A prize that cannot be won passes its weight to the slices without one, so no other prize grows likelier. */
export function drawSlice(slices: Slice[], { random, stock = {} }: World): Slice | undefined {
  const drawn = pickByWeight(slices, random);
  if (drawn && stock[drawn.id] !== false) return drawn;
  const prizeless = slices.filter(({ id }) => !Object.hasOwn(stock, id));
  return pickByWeight(prizeless, random);
}

import type { Generator } from "@/lib/engine/generator";
import { gridFromWords } from "../letter-grid/from-words";
import { givensFor } from "../letter-grid/starters";
import type { Config } from "./config";
import { krissKrossOf } from "./riddle";

export const generator: Generator<Config> = {
  needsWords: true,

  generate(order, random) {
    const built = gridFromWords(order, random);
    if ("impossible" in built) return built;
    const given = givensFor(krissKrossOf(built, order.language));
    return "impossible" in given ? given : { kind: "kriss-kross", ...built, ...given };
  },
};

import type { Generator } from "@/lib/engine/generator";
import { generateGrid, orderLike } from "../number-grid/generate";
import { sizeOf } from "../number-grid/logic/grid";
import { SIZES } from "../number-grid/logic/shape";
import type { Config } from "./config";
import { faultInWord } from "./word";
import { WORDS } from "./words";

const BUILT_IN = new Set(
  Object.values(WORDS).flatMap((bySize) => Object.values(bySize).join(" ").split(" ")),
);

export const generator: Generator<Config> = {
  needsWords: false,

  /** A word of staff's own, such as a brand's name, is kept. A built-in one changes each time. */
  orderLike(game) {
    const isOwn = game.word !== "" && !BUILT_IN.has(game.word.toLowerCase());
    return { ...orderLike(game), ...(isOwn && { words: [{ word: game.word }] }) };
  },

  generate(order, random) {
    const { language } = order;
    const fits = (word: string, size: number): boolean => !faultInWord(word, size, language);
    const offered = (order.words ?? []).map(({ word }) => word);
    const size =
      order.size ?? SIZES.findLast((size) => offered.some((word) => fits(word, size))) ?? 9;

    const puzzle = generateGrid("wordoku", { ...order, size }, random);
    if ("impossible" in puzzle) return puzzle;

    const words = offered.length > 0 ? offered : WORDS[language][sizeOf(puzzle.givens)].split(" ");
    const fitting = words.filter((word) => fits(word, size));
    if (fitting.length === 0) return { impossible: faultInWord(words[0]!, size, language)! };
    return { ...puzzle, word: random.pick(fitting) };
  },
};

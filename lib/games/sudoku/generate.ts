import type { Generator } from "@/lib/engine/generator";
import { generateGrid, orderLike } from "../number-grid/generate";
import type { Config } from "./config";

export const generator: Generator<Config> = {
  needsWords: false,
  orderLike,
  generate: (order, random) => generateGrid("sudoku", order, random),
};

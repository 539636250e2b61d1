import { sizeOf } from "../number-grid/logic/grid";
import { defineNumberGrid } from "../number-grid/rules";
import { digitSigns } from "../number-grid/signs";
import { type Config, config } from "./config";
import { texts } from "./texts";

export const sudoku = defineNumberGrid<Config>({
  kind: "sudoku",
  title: "Sudoku",
  summary: "Fill the grid so that no digit repeats in a row, column or box.",
  config,
  texts,
  goal: ({ givens }) => ({ key: "sudoku.howTo.digits", values: { size: sizeOf(givens) } }),
  signs: ({ givens }) => digitSigns(sizeOf(givens)),
});

import { sizeOf } from "../number-grid/logic/grid";
import { defineNumberGrid } from "../number-grid/rules";
import { type Config, config } from "./config";
import { texts } from "./texts";
import { faultInWord, letterSigns } from "./word";

export const wordoku = defineNumberGrid<Config>({
  kind: "wordoku",
  title: "Wordoku",
  summary: "A sudoku played with the letters of a word, such as your brand's name.",
  config,
  texts,
  goal: ({ word }) => ({ key: "sudoku.howTo.letters", values: { word } }),
  signs: letterSigns,

  problems({ word, givens }, language) {
    const message = faultInWord(word, sizeOf(givens), language);
    return message ? [{ path: "word", message }] : [];
  },
});

import { clamp, sumBy } from "es-toolkit";
import type { Generator, Order } from "@/lib/engine/generator";
import type { Language } from "@/lib/texts/catalogue";
import { MAX_SIDE } from "../puzzles/moves";
import { MAX_WORD_LENGTH } from "../words/fields";
import { alphabetOf } from "../words/keyboards";
import { nameWords } from "../words/name-words";
import { rudeSpellings } from "../words/offensive";
import { type Config, MAX_WORDS, MIN_SIDE } from "./config";
import { fill } from "./filler";
import { isSelectable, spell } from "./hidden-words";
import { layOut } from "./layout";
import { DIRECTIONS } from "./lines";

/** The share of cells that words take when staff leave the size open. */
const COMFORTABLE_FILL = 0.65;

function sizeFor(words: string[][]): number {
  const lengths = words.map(({ length }) => length).filter((length) => length <= MAX_SIDE);
  const roomy = Math.ceil(Math.sqrt(sumBy(lengths, Number) / COMFORTABLE_FILL));
  return clamp(Math.max(roomy, ...lengths), MIN_SIDE, MAX_SIDE);
}

/** Mostly the words' own letters, so that the words do not stand out. */
function fillerPool(words: string[][], language: Language): string[] {
  const [own, alphabet] = [words.flat(), alphabetOf(language)];
  const plain = alphabet.filter(
    (letter) => letter.normalize("NFD") === letter && !/[ÆŒ]/.test(letter),
  );
  return own.some((letter) => alphabet.includes(letter)) ? [...own, ...plain] : own;
}

function faultIn({ words = [], size = MIN_SIDE, directions }: Order): string | undefined {
  if (!words.length) return "List the words to hide.";
  if (words.length > MAX_WORDS) return `Use at most ${MAX_WORDS} words.`;
  const endless = words.find(({ word }) => word.length > MAX_WORD_LENGTH);
  if (endless)
    return `"${endless.word.slice(0, 20)}…" is too long for any grid. Put one word on each line.`;
  if (!Number.isInteger(size) || size < MIN_SIDE || size > MAX_SIDE)
    return `Use a size from ${MIN_SIDE} to ${MAX_SIDE}.`;
  if (directions && !DIRECTIONS.some((direction) => directions.includes(direction)))
    return "Allow at least one direction.";
  return undefined;
}

export const generator: Generator<Config> = {
  needsWords: true,

  orderLike: ({ words, unplaced, grid, directions }) => ({
    words: [...words, ...unplaced].map((word) => ({ word })),
    size: grid.length || undefined,
    directions,
  }),

  generate(order, random) {
    const impossible = faultIn(order);
    if (impossible) return { impossible };

    const listed = spell(
      order.words!.map(({ word }) => word),
      order.language,
    );
    const size = order.size ?? sizeFor(listed.map(({ letters }) => letters));
    const fitting = listed.filter((word) => isSelectable(word) && word.letters.length <= size);
    if (!fitting.length)
      return {
        impossible: `A word needs from 2 to ${size} letters to fit this grid, unlike ${nameWords(listed.map(({ word }) => word))}.`,
      };

    const words = fitting.map(({ letters }) => letters);
    const directions = DIRECTIONS.filter(
      (direction) => order.directions?.includes(direction) ?? true,
    );
    const rude = rudeSpellings(order.language);
    const { grid, placed } = layOut({ words, size, directions, rude }, random);
    const hidden = fitting.filter((_, at) => placed[at]);
    return {
      kind: "word-search",
      grid: fill(grid, fillerPool(words, order.language), [...words, ...rude], random),
      words: hidden.map(({ word }) => word),
      unplaced: listed.filter((word) => !hidden.includes(word)).map(({ word }) => word),
    };
  },
};

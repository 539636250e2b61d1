import { minBy, once, uniqBy } from "es-toolkit";
import type { Generator, Order } from "@/lib/engine/generator";
import type { Random } from "@/lib/engine/random";
import { lettersOf } from "../puzzles/letters";
import { familiarWords, headwords } from "../words/dictionary";
import { MAX_WORD_LENGTH } from "../words/fields";
import { hasDictionary, NO_DICTIONARY } from "../words/has-dictionary";
import { type Config, MAX_WORDS } from "./config";
import { faultOf, type Flower, hasSevenLetters, MIN_LENGTH, PETALS } from "./flower";
import { type Level, levelOf, LEVELS } from "./levels";

interface Source {
  words: string[][];
  /** Words of seven different letters, each of which gives seven flowers. */
  seeds: string[][];
}

interface Bloom extends Flower {
  words: string[][];
}

const couldFit = (letters: string[]): boolean =>
  letters.length >= MIN_LENGTH && new Set(letters).size <= PETALS + 1;

const dictionary = once((): Source => ({
  words: familiarWords()
    .map((word) => [...word])
    .filter(couldFit),
  // With an S, half of the list would be the plurals of the other half.
  seeds: headwords()
    .map((word) => [...word])
    .filter((word) => hasSevenLetters(word) && !word.includes("S")),
}));

function ownSource({ words: listed = [], language }: Order): Source {
  const spelt = listed
    .filter(({ word }) => word.length <= MAX_WORD_LENGTH)
    .map(({ word }) => lettersOf(word, language));
  const words = uniqBy(spelt.filter(couldFit), (letters) => letters.join(""));
  return { words, seeds: words.filter(hasSevenLetters) };
}

/** The seven flowers of these letters, in the order of their centres. */
function bloomsOf(letters: string[], { words }: Source): Bloom[] {
  const seven = [...new Set(letters)];
  const spelt = words.filter((word) => word.every((letter) => seven.includes(letter)));
  return seven.map((centre) => {
    const flower = { centre, petals: seven.filter((letter) => letter !== centre) };
    return { ...flower, words: spelt.filter((word) => !faultOf(word, flower)) };
  });
}

const MAX_SEEDS_TRIED = 100;

/** A flower of the level or, from a list too short to have one, the nearest. */
function findBloom(source: Source, level: Level, random: Random): Bloom | undefined {
  const { min, max } = LEVELS[level];
  const miss = ({ words: { length } }: Bloom): number => Math.max(0, min - length, length - max);
  const tried: Bloom[] = [];
  for (const seed of random.shuffle(source.seeds).slice(0, MAX_SEEDS_TRIED)) {
    const best = minBy(random.shuffle(bloomsOf(seed, source)), miss)!;
    if (!miss(best)) return best;
    tried.push(best);
  }
  return minBy(tried, miss);
}

const isLevel = (difficulty: string): difficulty is Level => Object.hasOwn(LEVELS, difficulty);

/** A bloom, or why there is none. */
function bloomFor(order: Order, random: Random): Bloom | string {
  const { difficulty = "medium", language } = order;
  if (!isLevel(difficulty)) return "Use a difficulty of easy, medium or hard.";
  if (!order.words?.length && !hasDictionary(language)) return NO_DICTIONARY;
  const source = order.words?.length ? ownSource(order) : dictionary();
  if (order.letters === undefined)
    return (
      findBloom(source, difficulty, random) ??
      "The list needs a word with exactly seven different letters."
    );
  const letters = lettersOf(order.letters, language);
  return hasSevenLetters(letters)
    ? bloomsOf(letters, source)[0]!
    : "A flower needs seven different letters.";
}

export const generator: Generator<Config> = {
  needsWords: false,
  orderLike: ({ words }) => (words.length ? { difficulty: levelOf(words.length) } : {}),

  generate(order, random) {
    const bloom = bloomFor(order, random);
    if (typeof bloom === "string") return { impossible: bloom };
    if (bloom.words.length > MAX_WORDS)
      return { impossible: `These letters make more than ${MAX_WORDS} words. Choose others.` };
    return {
      kind: "word-flower",
      centre: bloom.centre,
      letters: bloom.petals.toSorted().join(""),
      words: bloom.words.map((letters) => letters.join("")).sort(),
    };
  },
};

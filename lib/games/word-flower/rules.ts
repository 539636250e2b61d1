import { sumBy } from "es-toolkit";
import { type Refusal, refuse } from "@/lib/engine/game";
import type { Random } from "@/lib/engine/random";
import { lettersOf } from "../puzzles/letters";
import { type HintMove, hintMove } from "../puzzles/moves";
import { definePuzzle } from "../puzzles/puzzle";
import { type GuessMove, guessMove, type RevealMove, revealMove } from "../words/fields";
import { type Config, config } from "./config";
import { type Fault, faultOf, type Flower, MIN_LENGTH } from "./flower";
import { problems } from "./problems";
import { texts } from "./texts";
import { type FlowerWord, type WordList, wordListOf } from "./word-list";

export type Move = GuessMove | HintMove | RevealMove;
export type Reason = Fault | "repeat" | "unknown";

/** Words are kept as their letters, joined. */
export interface Progress {
  found: string[];
  hinted: string[];
  revealed?: true;
}

export interface ShownWord {
  word: string;
  usesAll: boolean;
}

export interface Shown extends Flower {
  points: number;
  score: number;
  total: number;
  found: ShownWord[];
  /** For hinted words that are still to find. */
  hints: { start: string; length: number }[];
  /** Empty until the list is revealed. */
  missed: ShownWord[];
}

const REFUSALS: Record<Reason, string> = {
  short: `A word has ${MIN_LENGTH} letters or more.`,
  letters: "Use only the flower's letters.",
  centre: "A word uses the centre letter.",
  repeat: "That word is found already.",
  unknown: "That word is not in the list.",
};

const worthOf = ({ usesAll }: FlowerWord, { points }: Config): number =>
  usesAll ? 2 * points : points;

const scoreOf = (game: Config, { words }: WordList, { found }: Progress): number =>
  sumBy(found, (word) => worthOf(words.get(word)!, game));

function guess(list: WordList, progress: Progress, letters: string[]): Progress | Refusal {
  const word = letters.join("");
  if (progress.found.includes(word)) return refuse(REFUSALS.repeat, "repeat");
  if (list.words.has(word)) return { ...progress, found: [...progress.found, word] };
  const reason = faultOf(letters, list.flower) ?? "unknown";
  return refuse(REFUSALS[reason], reason);
}

function without(words: Iterable<string>, taken: string[]): string[] {
  const gone = new Set(taken);
  return [...words].filter((word) => !gone.has(word));
}

/** Picked by chance, since the order of a sorted list would be a hint of its own. */
function hint({ words }: WordList, progress: Progress, random: Random): Progress | Refusal {
  const left = without(words.keys(), [...progress.found, ...progress.hinted]);
  return left.length
    ? { ...progress, hinted: [...progress.hinted, random.pick(left)] }
    : refuse("Every word that is left has its hint.", "no-hint");
}

export const wordFlower = definePuzzle<Config, Progress, Move, Shown>({
  kind: "word-flower",
  title: "Word flower",
  summary: "Make words from seven letters, always using the one in the centre.",
  config,
  texts,
  problems,
  moves: [guessMove, hintMove, revealMove],
  help: ["hint", "reveal"],

  traits(game) {
    // Traits are not told the language, and only Turkish folds letters in its own way.
    const lists = (["en", "tr"] as const).map((language) => [
      ...wordListOf(game, language).words.values(),
    ]);
    return {
      maxCorrect: Math.max(...lists.map(({ length }) => length)),
      maxScore: Math.max(...lists.map((words) => sumBy(words, (word) => worthOf(word, game)))),
    };
  },

  howToPlay: ({ points }) => [
    { key: "flower.howTo.words" },
    { key: "puzzle.howTo.wordPoints", values: { points } },
    { key: "flower.howTo.double" },
  ],

  start: () => ({ found: [], hinted: [] }),

  play(game, progress, move, { language, random }) {
    const list = wordListOf(game, language);
    if (move.type === "guess") return guess(list, progress, lettersOf(move.word, language));
    return move.type === "hint" ? hint(list, progress, random) : { ...progress, revealed: true };
  },

  mark(game, progress, language) {
    const list = wordListOf(game, language);
    const [correct, total] = [progress.found.length, list.words.size];
    const points = scoreOf(game, list, progress);
    return { points, correct, total, complete: correct === total, lost: progress.revealed };
  },

  show(game, progress, { language }) {
    const list = wordListOf(game, language);
    const { flower, words } = list;
    const shown = (word: string): ShownWord => ({ word, usesAll: words.get(word)!.usesAll });
    return {
      centre: flower.centre,
      // Staff tend to type the letters in the order of the word that uses them all.
      petals: flower.petals.toSorted(),
      points: game.points,
      score: scoreOf(game, list, progress),
      total: words.size,
      found: progress.found.map(shown),
      hints: without(progress.hinted, progress.found).map((word) => {
        const { letters } = words.get(word)!;
        return { start: letters.slice(0, 2).join(""), length: letters.length };
      }),
      missed: progress.revealed ? without(words.keys(), progress.found).map(shown) : [],
    };
  },

  solution: (game, { language }) => ({
    found: [...wordListOf(game, language).words.keys()],
    hinted: [],
  }),
});

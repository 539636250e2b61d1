import { z } from "zod";
import { type Refusal, refuse } from "@/lib/engine/game";
import { coordinate, type HintMove, hintMove } from "../puzzles/moves";
import { definePuzzle } from "../puzzles/puzzle";
import { type RevealMove, revealMove } from "../words/fields";
import { type Config, config } from "./config";
import { type Search, searchOf } from "./hidden-words";
import { type Cell, cellsOn, type Line, lineKey, runsBackwards } from "./lines";
import { problems } from "./problems";
import { texts } from "./texts";

const cell = z.tuple([coordinate, coordinate]);
const selectMove = z.strictObject({ type: z.literal("select"), from: cell, to: cell });
const unselectMove = selectMove.extend({ type: z.literal("unselect") });

export type Move = z.output<typeof selectMove | typeof unselectMove> | HintMove | RevealMove;

/** Words are named by their position in the list. */
export interface Progress {
  /** In a contest every selection. Otherwise those that found a word. */
  selected: Line[];
  hinted: number[];
  revealed: number[];
}

export interface Shown {
  grid: string[][];
  words: string[];
  /** The lines to draw. A contest does not say which word, if any, a line spells. */
  lines: (Line & { word?: number; revealed?: true })[];
  /** The first letters of words that are still to find. */
  hints: { word: number; at: Cell }[];
}

/** The line on which each word was found. */
function foundLines({ spelt }: Search, { selected, revealed }: Progress): Map<number, Line> {
  const found = new Map<number, Line>();
  for (const line of selected)
    for (const word of spelt.get(lineKey(line)) ?? []) if (!found.has(word)) found.set(word, line);
  for (const word of revealed) found.delete(word);
  return found;
}

function wordsLeft(search: Search, progress: Progress): number[] {
  const [found, revealed] = [foundLines(search, progress), new Set(progress.revealed)];
  return [...search.hidden.keys()].filter((word) => !found.has(word) && !revealed.has(word));
}

function select(game: Config, search: Search, progress: Progress, line: Line): Progress | Refusal {
  if ([line.from, line.to].some(([row, col]) => search.grid[row]?.[col] === undefined))
    return refuse("That is outside the grid.");
  const key = lineKey(line);
  const kept = { ...progress, selected: [...progress.selected, line] };
  if (!game.contest) {
    const left = wordsLeft(search, progress);
    return search.spelt.get(key)?.some((word) => left.includes(word)) ? kept : progress;
  }
  if (cellsOn(line).length < 2 || progress.selected.some((other) => lineKey(other) === key))
    return progress;
  // Or selecting every line in the grid would be a perfect entry.
  return progress.selected.length < search.hidden.length
    ? kept
    : refuse("There is a line for every word already. Unselect one first.", "full");
}

function unselect(game: Config, progress: Progress, line: Line): Progress | Refusal {
  if (!game.contest) return refuse("A word that is found stays found.");
  const selected = progress.selected.filter((other) => lineKey(other) !== lineKey(line));
  return { ...progress, selected };
}

function hint(left: number[], progress: Progress): Progress | Refusal {
  const word = left.find((word) => !progress.hinted.includes(word));
  return word === undefined
    ? refuse("Every word that is left has its hint.", "no-hint")
    : { ...progress, hinted: [...progress.hinted, word] };
}

function linesShown(game: Config, search: Search, progress: Progress): Shown["lines"] {
  if (game.contest) return progress.selected;
  return [
    ...Array.from(foundLines(search, progress), ([word, { from, to }]) => ({ from, to, word })),
    ...progress.revealed.map((word) => ({
      ...search.hidden[word]!.line,
      word,
      revealed: true as const,
    })),
  ];
}

export const wordSearch = definePuzzle<Config, Progress, Move, Shown>({
  kind: "word-search",
  title: "Word search",
  summary: "Find your words in a grid of letters.",
  config,
  texts,
  problems,
  moves: [selectMove, unselectMove, hintMove, revealMove],
  help: ["hint", "reveal"],
  traits: ({ words, points }) => ({ maxCorrect: words.length, maxScore: words.length * points }),

  howToPlay: ({ points, directions }) => [
    { key: "search.howTo.select" },
    { key: directions.some(runsBackwards) ? "search.howTo.backwards" : "search.howTo.forwards" },
    { key: "puzzle.howTo.wordPoints", values: { points } },
  ],

  start: () => ({ selected: [], hinted: [], revealed: [] }),

  play(game, progress, move, { language }) {
    const search = searchOf(game, language);
    switch (move.type) {
      case "select":
        return select(game, search, progress, { from: move.from, to: move.to });
      case "unselect":
        return unselect(game, progress, move);
      case "hint":
        return hint(wordsLeft(search, progress), progress);
      case "reveal":
        return {
          ...progress,
          revealed: [...progress.revealed, ...wordsLeft(search, progress).slice(0, 1)],
        };
    }
  },

  mark(game, progress, language) {
    const search = searchOf(game, language);
    const [correct, total] = [foundLines(search, progress).size, search.hidden.length];
    const revealed = progress.revealed.length > 0;
    const complete = correct + progress.revealed.length === total;
    return {
      points: correct * game.points,
      correct,
      total,
      complete,
      revealed,
      forfeitsBonus: revealed,
    };
  },

  show(game, progress, { language }) {
    const search = searchOf(game, language);
    const left = new Set(progress.hinted.length ? wordsLeft(search, progress) : []);
    return {
      grid: search.grid,
      words: search.hidden.map(({ word }) => word),
      lines: linesShown(game, search, progress),
      hints: progress.hinted
        .filter((word) => left.has(word))
        .map((word) => ({ word, at: search.hidden[word]!.line.from })),
    };
  },

  solution: (game, { language }) => ({
    selected: searchOf(game, language).hidden.map(({ line }) => line),
    hinted: [],
    revealed: [],
  }),
});

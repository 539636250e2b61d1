import { z } from "zod";
import { type GameConfig, type Problem, type Refusal, refuse } from "@/lib/engine/game";
import { perConfig } from "@/lib/engine/per-config";
import type { Language, Phrase } from "@/lib/texts/catalogue";
import { checkMove, enterMove, type Entry, hintMove } from "../puzzles/moves";
import { perLanguage } from "../puzzles/per-language";
import { definePuzzle, type Marks, type Puzzle, type PuzzleGame } from "../puzzles/puzzle";
import { type Content, digitOf, marksOf, pencilled } from "./cell";
import type { GridConfig } from "./config";
import { difficultyOf } from "./logic/difficulty";
import { readGrid, sizeOf } from "./logic/grid";
import { type Hint, hintFor } from "./logic/hint";
import { solve } from "./logic/solve";
import { givensProblems } from "./problems";
import { digitFor, type Sign } from "./signs";

const revealMove = z.strictObject({ type: z.literal("reveal"), scope: z.literal("grid") });
const moves = [enterMove, checkMove, hintMove, revealMove] as const;

export type Move = z.output<(typeof moves)[number]>;

export interface Progress {
  /** Row by row, and empty where there is a given. */
  cells: Content[];
  /** Found by the last check, and not changed since. */
  wrong: number[];
  /** Stays until a digit is entered or cleared. */
  hint?: Hint;
  revealed?: true;
}

export interface Shown extends Progress {
  givens: string;
  /** One for each digit, from 1 up. */
  signs: Sign[];
}

/** What sets sudoku, wordoku and picdoku apart. */
export interface Variant<Config extends GridConfig> extends Pick<
  Puzzle<Config, Progress, Move, Shown>,
  "kind" | "title" | "summary" | "config" | "texts"
> {
  /** The first line of How to play. */
  goal(config: Config): Phrase;
  signs(config: Config, language: Language): Sign[];
  problems?(config: Config, language: Language): Problem[];
}

const puzzleOf = perConfig((config: GridConfig) => {
  const givens = readGrid(config.givens);
  const verdict = solve(givens);
  return {
    givens,
    verdict,
    open: [...givens.keys()].filter((cell) => !givens[cell]),
    // A draft can be previewed before it has one.
    solution: verdict.is === "sound" ? verdict.solution : undefined,
  };
});

function readContent(value: string, signs: Sign[], language: Language): Content | undefined {
  if (value === "") return value;
  if (/^\([1-9]+\)$/.test(value)) {
    const marks = marksOf(value);
    return Math.max(...marks) <= signs.length ? pencilled(marks) : undefined;
  }
  const digit = digitFor(value, signs, language);
  return digit ? String(digit) : undefined;
}

function enter(
  config: GridConfig,
  progress: Progress,
  entries: Entry[],
  read: (value: string) => Content | undefined,
): Progress | Refusal {
  const { givens } = puzzleOf(config);
  const size = sizeOf(givens);
  const cells = [...progress.cells];
  for (const { row, col, value } of entries) {
    const [cell, content] = [row * size + col, read(value)];
    if (row >= size || col >= size) return refuse("There is no such cell.");
    if (content === undefined) return refuse(`"${value}" does not belong in this puzzle.`);
    if (!givens[cell]) cells[cell] = content;
    else if (digitOf(content) !== givens[cell]) return refuse("A given cannot be changed.");
  }
  const keepsDigit = (cell: number): boolean =>
    cells[cell] === progress.cells[cell] ||
    digitOf(cells[cell]!) === digitOf(progress.cells[cell]!);
  return {
    cells,
    wrong: progress.wrong.filter(keepsDigit),
    hint: cells.every((_, cell) => keepsDigit(cell)) ? progress.hint : undefined,
  };
}

function wrongCells(config: GridConfig, { cells }: Progress): number[] {
  const { open, solution } = puzzleOf(config);
  return open.filter((cell) => digitOf(cells[cell]!) && digitOf(cells[cell]!) !== solution?.[cell]);
}

function withHint(config: GridConfig, progress: Progress): Progress | Refusal {
  const { givens, solution } = puzzleOf(config);
  const grid = givens.map((given, cell) => given || digitOf(progress.cells[cell]!));
  const hint = solution && hintFor(grid, solution);
  return hint ? { ...progress, hint } : refuse("This puzzle has no next step.");
}

function solved(config: GridConfig): Progress {
  const { givens, solution } = puzzleOf(config);
  const cells = givens.map((given, cell) => (given || !solution ? "" : String(solution[cell])));
  return { cells, wrong: [] };
}

function mark(config: GridConfig, { cells, revealed }: Progress): Marks {
  const { open, solution } = puzzleOf(config);
  const total = open.length;
  if (revealed) return { points: 0, correct: 0, total, complete: false, lost: true, revealed };
  const correct = open.filter((cell) => digitOf(cells[cell]!) === solution?.[cell]).length;
  return { points: correct * config.points, correct, total, complete: correct === total };
}

function difficultyPhrase(config: GridConfig): Phrase[] {
  const { givens, solution } = puzzleOf(config);
  return solution ? [{ key: `sudoku.howTo.${difficultyOf(givens)}` }] : [];
}

/** A letter grid has givens too, but they are places. */
const keptGivens = (previous?: GameConfig): object =>
  previous && "givens" in previous && typeof previous.givens === "string"
    ? { givens: previous.givens }
    : {};

export function defineNumberGrid<Config extends GridConfig>(
  variant: Variant<Config>,
): PuzzleGame<Config, Progress, Move, Shown> {
  const signsOf = perLanguage(variant.signs);
  return definePuzzle<Config, Progress, Move, Shown>({
    ...variant,
    moves,
    help: ["check", "hint", "reveal"],
    blank: (previous) => ({ kind: variant.kind, ...keptGivens(previous) }),

    traits(config) {
      const { length } = puzzleOf(config).open;
      return { maxCorrect: length, maxScore: length * config.points };
    },

    problems(config, language) {
      const { givens, verdict } = puzzleOf(config);
      return [...givensProblems(givens, verdict), ...(variant.problems?.(config, language) ?? [])];
    },

    howToPlay: (config) => [
      variant.goal(config),
      ...difficultyPhrase(config),
      { key: "sudoku.howTo.points", values: { points: config.points } },
    ],

    start: ({ givens }) => ({ cells: Array.from(givens, () => ""), wrong: [] }),

    play(config, progress, move, { language }) {
      switch (move.type) {
        case "enter":
          return enter(config, progress, move.cells, (value) =>
            readContent(value, signsOf(config, language), language),
          );
        case "check":
          return { cells: progress.cells, wrong: wrongCells(config, progress) };
        case "hint":
          return withHint(config, progress);
        case "reveal":
          return { ...solved(config), revealed: true };
      }
    },

    mark,
    solution: solved,

    show: (config, progress, { language, over }) => ({
      givens: config.givens,
      signs: signsOf(config, language),
      cells: progress.cells,
      wrong: over ? wrongCells(config, progress) : progress.wrong,
      hint: over ? undefined : progress.hint,
      revealed: progress.revealed,
    }),
  });
}

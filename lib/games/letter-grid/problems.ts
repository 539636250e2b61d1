import type { Problem } from "@/lib/engine/game";
import { graphemesOf } from "../puzzles/letters";
import { nameWords } from "../words/name-words";
import type { AnswerKey } from "./answer-key";
import type { GridConfig } from "./config";
import { cellsAt, placeOf } from "./geometry";

export function nameCell(cell: number, cols: number): string {
  const { row, col } = placeOf(cell, cols);
  return `row ${row + 1}, column ${col + 1}`;
}

function atCells(key: AnswerKey, cells: number[], fault: string, fix: string): Problem[] {
  if (cells.length === 0) return [];
  const others = cells.length > 1 ? `, like ${cells.length - 1} more` : "";
  const message = `The cell in ${nameCell(cells[0]!, key.cols)} ${fault}${others}. ${fix}`;
  return [{ path: "grid", message }];
}

/** What keeps a grid of any kind from being played. */
export function gridProblems({ grid, givens }: GridConfig, key: AnswerKey): Problem[] {
  if (key.runs.length === 0)
    return [{ path: "grid", message: "The grid has no words. Generate one, or type some in." }];
  if (grid.some((row) => row.length !== key.cols))
    return [{ path: "grid", message: 'The rows differ in length. Fill them up with "#".' }];

  const inWords = new Set(key.runs.flatMap(({ cells }) => cells));
  const givenHomes = new Set([...cellsAt(givens, key.cols)].map((cell) => key.homes[cell]));
  const isGiven = (cell: number): boolean => givenHomes.has(key.homes[cell]);
  if (key.open.every(isGiven))
    return [{ path: "givens", message: "Every letter is given. Leave some to be found." }];

  const empty = key.open.filter((cell) => !key.letters[cell]);
  const stray = key.open.filter((cell) => !inWords.has(cell) && !isGiven(cell));
  return [
    ...atCells(key, empty, "is empty", "Type a letter there, or make it a block."),
    ...atCells(key, stray, "belongs to no word", "Join it to one, or make it a block."),
  ];
}

export function rebusProblems(key: AnswerKey): Problem[] {
  const crowded = key.open.filter((cell) => graphemesOf(key.letters[cell]!).length > 1);
  return atCells(key, crowded, "holds several letters", "Only a crossword allows that.");
}

export function unplacedWarnings({ unplaced = [] }: GridConfig): Problem[] {
  if (unplaced.length === 0) return [];
  const message = `${nameWords(unplaced)} could not be placed. Add words that share letters with the rest, or allow a larger grid, and generate again.`;
  return [{ path: "unplaced", message, warning: true }];
}

import { compact } from "es-toolkit";
import type { Problem } from "@/lib/engine/game";
import type { Language } from "@/lib/texts/catalogue";
import { graphemesOf } from "../puzzles/letters";
import { nameWords } from "../words/name-words";
import type { Config } from "./config";
import { isSelectable, searchOf, spell, type SpeltWord } from "./hidden-words";
import { linesSpelling } from "./lines";

function gridProblem(grid: string[][]): string | undefined {
  if (!grid[0]?.length) return "There is no grid yet. List some words, then generate one.";
  for (const [row, cells] of grid.entries()) {
    if (cells.length !== grid[0].length) return `Make row ${row + 1} as long as the first row.`;
    const col = cells.findIndex((cell) => graphemesOf(cell.trim()).length !== 1);
    if (col >= 0) return `Put exactly one letter in row ${row + 1}, column ${col + 1}.`;
  }
  return undefined;
}

function faultOf(word: SpeltWord, grid: string[][]): string {
  if (!isSelectable(word)) return "Too short to hide: %. Use two letters or more.";
  return word.letters.length > Math.max(grid.length, grid[0]!.length)
    ? "Too long for the grid: %. Generate a larger one."
    : "Not in the grid: %. Generate it again, larger if need be.";
}

/** One message for each kind of fault, naming the words that have it. */
function absences(words: SpeltWord[], grid: string[][]): string[] {
  const faults = words.map((word) => faultOf(word, grid));
  return [...new Set(faults)].map((fault) =>
    fault.replace("%", () =>
      nameWords(words.filter((_, at) => faults[at] === fault).map(({ word }) => word)),
    ),
  );
}

export function problems(game: Config, language: Language): Problem[] {
  const { grid, hidden } = searchOf(game, language);
  const broken = gridProblem(grid);
  if (broken) return [{ path: "grid", message: broken }];

  const present = new Set(hidden.map(({ word }) => word));
  const absent = spell(game.words, language).filter(({ word }) => !present.has(word));
  const astray = hidden
    .filter(({ letters }) => !linesSpelling(grid, letters, game.directions).length)
    .map(({ word }) => word);
  return compact<Problem | false>([
    !game.words.length && { path: "words", message: "List at least one word to find." },
    ...absences(absent, grid).map((message) => ({ path: "words", message })),
    ...absences(spell(game.unplaced, language), grid).map((message) => ({
      path: "unplaced",
      message,
      warning: true,
    })),
    astray.length > 0 && {
      path: "words",
      message: `In a direction that is not allowed: ${nameWords(astray)}. Allow more directions, or generate the grid again.`,
    },
  ]);
}

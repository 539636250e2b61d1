import type { Problem } from "@/lib/engine/game";
import type { AnswerKey } from "../letter-grid/answer-key";
import { cellsAt, spell } from "../letter-grid/geometry";
import { nameCell } from "../letter-grid/problems";
import { byStart, nameOf } from "./clues";
import type { Clue, Config } from "./config";

export function clueProblems({ clues, givens }: Config, key: AnswerKey): Problem[] {
  const [clueAt, runAt] = [byStart(clues), byStart(key.runs)];
  const given = cellsAt(givens, key.cols);
  const isGiven = (cells: number[]): boolean => cells.every((cell) => given.has(cell));

  function faultOf(clue: Clue): string | undefined {
    const cells = runAt(clue)?.cells;
    if (!cells) return "has no word in the grid. Remove the clue, or mend the grid.";
    if (clueAt(clue) !== clue) return "is a second clue for one word. Remove one of them.";
    if (cells.length !== clue.length)
      return `is for ${clue.length} cells, but its word has ${cells.length}. Mend its length.`;
    return clue.text.trim() || isGiven(cells) ? undefined : "needs a clue. Write one.";
  }

  const faulty = clues.flatMap((clue, index) => {
    const fault = faultOf(clue);
    return fault ? [{ path: `clues.${index}`, message: `${nameOf(clue)} ${fault}` }] : [];
  });
  const missing = key.runs
    .filter((run) => !clueAt(run) && !isGiven(run.cells))
    .map(({ cells, direction }) => ({
      path: "clues",
      message: `${spell(cells, key.letters)}, ${direction} from ${nameCell(cells[0]!, key.cols)}, has no clue. Add one.`,
    }));
  return [...faulty, ...missing];
}

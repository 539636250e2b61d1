import { range, upperFirst } from "es-toolkit";
import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { ImportCard } from "../puzzles/import-editor";
import type { GridConfig } from "./config";
import { difficultyOf } from "./logic/difficulty";
import { readGrid, shapeFor, sizeOf } from "./logic/grid";
import { placeOf } from "./logic/shape";
import type { ImportedSudoku } from "./read";

function Thumbnail({ givens }: { givens: string }): ReactNode {
  const { size, boxRows, boxColumns } = shapeFor(givens);
  const lines = (rows: number, columns: number): string =>
    [
      ...range(0, size + 1, rows).map((y) => `M0 ${y}h${size}`),
      ...range(0, size + 1, columns).map((x) => `M${x} 0v${size}`),
    ].join("");
  return (
    <svg aria-hidden viewBox={`0 0 ${size} ${size}`} className="size-full overflow-visible">
      <path d={lines(1, 1)} strokeWidth={0.04} className="stroke-edge/60" />
      <path d={lines(boxRows, boxColumns)} strokeWidth={size / 90} className="stroke-ink" />
      {readGrid(givens).map((digit, cell) => {
        const { row, col } = placeOf(size, cell);
        return (
          digit > 0 && (
            <text key={cell} x={col + 0.5} y={row + 0.78} fontSize={0.8} textAnchor="middle">
              {digit}
            </text>
          )
        );
      })}
    </svg>
  );
}

export function ImportSudokus({
  game,
  fillRounds,
  objectionToRounds,
}: EditorProps<GridConfig>): ReactNode {
  return (
    <ImportCard<GridConfig, ImportedSudoku>
      {...{ game, fillRounds, objectionToRounds }}
      as="sudoku"
      title="Import sudokus"
      hint="Text, .sdk, .ss, a spreadsheet or .ipuz"
      pasteExample={"A line to each row or to each puzzle, with a dot or 0 for an empty cell"}
      withPuzzle={({ givens }) => ({ ...game.value, givens })}
      identify={({ givens }) => givens}
      describe={({ givens }) => ({
        title: upperFirst(difficultyOf(readGrid(givens))),
        detail: `${sizeOf(givens)} × ${sizeOf(givens)}, ${givens.replaceAll(".", "").length} givens`,
        picture: <Thumbnail givens={givens} />,
      })}
    />
  );
}

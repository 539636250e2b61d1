import type { ReactNode } from "react";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { placeOf } from "../letter-grid/geometry";
import { planOf, type Square } from "../letter-grid/plan";
import { ImportCard } from "../puzzles/import-editor";
import { settingsOf } from "../puzzles/settings";
import type { Config, ImportedCrossword } from "./config";

function Thumbnail({ crossword }: { crossword: ImportedCrossword }): ReactNode {
  const { cols, squares, dir } = planOf(crossword);
  const pathOf = (test: (square: Square) => unknown, shape: string): string =>
    squares
      .map((square, cell) => {
        const { row, col } = placeOf(cell, cols);
        return test(square) ? `M${col} ${row}${shape}` : "";
      })
      .join("");
  const box = "h1v1h-1z";
  const ring = "m.1 .5a.4 .4 0 0 0 .8 0a.4 .4 0 0 0-.8 0";
  const bars =
    pathOf(({ barAbove }) => barAbove, "h1") + pathOf(({ barBefore }) => barBefore, "v1");
  return (
    <svg
      aria-hidden
      viewBox={`0 0 ${cols} ${crossword.grid.length}`}
      className="size-full overflow-visible fill-none stroke-ink"
      transform={dir === "rtl" ? "scale(-1 1)" : undefined}
      strokeWidth={0.05}
    >
      <path d={pathOf(({ gap }) => !gap, box) + pathOf(({ circle }) => circle, ring)} />
      <path d={pathOf(({ gap }) => gap === "block", box)} className="fill-ink" />
      <path d={bars} strokeWidth={0.2} />
    </svg>
  );
}

export function ImportCrosswords({
  game,
  fillRounds,
  objectionToRounds,
}: EditorProps<Config>): ReactNode {
  return (
    <ImportCard<Config, ImportedCrossword>
      {...{ game, fillRounds, objectionToRounds }}
      as="crossword"
      title="Import crosswords"
      hint=".puz, .ipuz or .jpz, or a zipped folder of them"
      withPuzzle={(crossword) => ({ ...settingsOf(game.value), ...crossword })}
      identify={({ grid }) => grid.join("\n")}
      describe={(crossword) => ({
        title: crossword.title ?? "Untitled",
        detail: `${crossword.grid[0]!.length} × ${crossword.grid.length}, ${crossword.clues.length} clues`,
        picture: <Thumbnail crossword={crossword} />,
      })}
    />
  );
}

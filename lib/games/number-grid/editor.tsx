import { upperFirst } from "es-toolkit";
import { type ReactNode, useMemo, useState } from "react";
import type { Order } from "@/lib/engine/generator";
import { Button } from "@/lib/ui/staff/button";
import type { EditorProps } from "@/lib/ui/staff/editor";
import { SelectField } from "@/lib/ui/staff/fields";
import { Card, Columns, Notice } from "@/lib/ui/staff/surfaces";
import { GeneratePanel } from "../puzzles/generate-editor";
import { PuzzleSettingsCard } from "../puzzles/settings-editor";
import { emptyGivens, type GridConfig } from "./config";
import { orderLike } from "./generate";
import { GivensGrid } from "./givens-editor";
import { ImportSudokus } from "./import-editor";
import { type Difficulty, difficultiesAt, difficultyOf } from "./logic/difficulty";
import { type Grid, readGrid } from "./logic/grid";
import { SIZES } from "./logic/shape";
import { solve, type Verdict } from "./logic/solve";
import { givensProblems } from "./problems";
import { digitFor, type Sign } from "./signs";
import { passagesIn } from "./written";

const NEEDS: Record<Difficulty, string> = {
  easy: "There is always a cell with just one candidate.",
  medium: "It needs hidden singles: the one place for a digit in a row, column or box.",
  hard: "It needs pairs or locked candidates.",
  expert: "It needs more than pairs and locked candidates.",
};

const sizeName = (size: number): string => `${size} × ${size}`;

export function Settings({ game }: EditorProps<GridConfig>): ReactNode {
  return <PuzzleSettingsCard game={game} pointsPer="cell" />;
}

interface GenerateProps extends EditorProps<GridConfig> {
  /** The words to order with a grid of this size. */
  wordsFor?(size: number): Order["words"];
}

/** The two ways to a puzzle that need no typing. */
export function SourceCards(props: GenerateProps): ReactNode {
  return (
    <>
      <ImportSudokus {...props} />
      <GenerateCard {...props} />
    </>
  );
}

function GenerateCard({ game, generate, wordsFor }: GenerateProps): ReactNode {
  const [wanted, setWanted] = useState<{ size?: string; difficulty?: Difficulty }>({});
  const { givens } = game.value;
  const present = useMemo(() => orderLike({ givens }), [givens]);
  const size = Number(wanted.size ?? present.size);
  const offered = difficultiesAt(size);
  const difficulty =
    offered.find((level) => level === (wanted.difficulty ?? present.difficulty ?? "medium")) ??
    "easy";
  return (
    <GeneratePanel
      generate={generate}
      order={{ size, difficulty, words: wordsFor?.(size) }}
      replaces={/\d/.test(givens)}
    >
      <Columns>
        <SelectField
          label="Size"
          field={{
            path: "order.size",
            value: String(size),
            set: (size) => setWanted({ ...wanted, size }),
          }}
          choices={SIZES.map((size) => ({ value: String(size), label: sizeName(size) }))}
        />
        <SelectField
          label="Difficulty"
          hint={offered.length > 1 ? NEEDS[difficulty] : "A grid this small is always easy."}
          field={{
            path: "order.difficulty",
            value: difficulty,
            set: (difficulty) => setWanted({ ...wanted, difficulty }),
          }}
          choices={offered.map((value) => ({ value, label: upperFirst(value) }))}
        />
      </Columns>
    </GeneratePanel>
  );
}

function VerdictNotice({ grid, verdict }: { grid: Grid; verdict: Verdict }): ReactNode {
  const [problem] = givensProblems(grid, verdict);
  if (problem)
    return <Notice tone={grid.some(Boolean) ? "warning" : "info"}>{problem.message}</Notice>;
  const difficulty = difficultyOf(grid);
  return (
    <Notice tone="good">
      <strong>
        One solution, {difficulty}, with {grid.filter(Boolean).length} givens.
      </strong>{" "}
      {NEEDS[difficulty]}
    </Notice>
  );
}

export function GivensCard({
  game,
  language,
  signs,
}: EditorProps<GridConfig> & { signs: Sign[] }): ReactNode {
  const givens = game.at("givens");
  const grid = useMemo(() => readGrid(givens.value), [givens.value]);
  const verdict = useMemo(() => solve(grid), [grid]);
  const [unread, setUnread] = useState<{ over: string; why: string }>();

  function paste(text: string): void {
    const passages = passagesIn(text, (character) => digitFor(character, signs, language));
    const grids = passages.filter((passage) => "givens" in passage);
    if (grids.length === 1) return givens.set(grids[0]!.givens);
    const fault =
      passages.find((passage) => "fault" in passage)?.fault ?? "There is no grid in it.";
    const why = grids.length > 1 ? "It holds several grids. Use Import for those." : fault;
    setUnread({ over: givens.value, why });
  }

  // While a grid is being copied out, nearly every cell is undecided, and flags would only be noise.
  const isSparse = grid.filter(Boolean).length < grid.length / 4;
  const isNoise =
    verdict.is === "ambiguous" && (isSparse || verdict.cells.length > 2 * signs.length);
  const flagged = "cells" in verdict && !isNoise ? verdict.cells : [];

  return (
    <Card
      title="Givens"
      description="Type row by row, or paste a whole grid into any cell. Space leaves a cell empty, and the arrow keys move."
    >
      <GivensGrid {...{ givens, signs, language, flagged }} onPaste={paste} />
      {unread?.over === givens.value && (
        <Notice tone="bad">Nothing was pasted. {unread.why}</Notice>
      )}
      <div role="status">
        <VerdictNotice grid={grid} verdict={verdict} />
      </div>
      <div
        role="group"
        aria-label="Start again with an empty grid"
        className="flex flex-wrap items-center gap-2"
      >
        <span className="text-muted">Start again with an empty grid:</span>
        {SIZES.map((size) => (
          <Button key={size} onClick={() => givens.set(emptyGivens(size))}>
            {sizeName(size)}
          </Button>
        ))}
      </div>
    </Card>
  );
}

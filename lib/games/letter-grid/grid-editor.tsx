import { range } from "es-toolkit";
import { type CSSProperties, type KeyboardEvent, type ReactNode, useRef, useState } from "react";
import type { Language } from "@/lib/texts/catalogue";
import { Button } from "@/lib/ui/staff/button";
import { useProblems } from "@/lib/ui/staff/field";
import { NumberField, TextField } from "@/lib/ui/staff/fields";
import { Card, Notice } from "@/lib/ui/staff/surfaces";
import { foldLetters, graphemesOf } from "../puzzles/letters";
import { MAX_CELL_LENGTH, MAX_SIDE } from "../puzzles/moves";
import { advance, afterKey, type Cursor, lineAt, turn } from "./cursor";
import { type Draft, isMarked, type Mark, resized, toggled, withCell } from "./draft";
import { BLOCK, cellsAt, flatten, placeOf, widthOf } from "./geometry";
import type { Keystroke } from "./keystrokes";
import { planOf } from "./plan";
import { type Face, Squares } from "./squares-board";
import { useKeystrokes } from "./use-keystrokes";

interface Props {
  draft: Draft;
  /** Where the game is kept in the document. */
  path: string;
  onChange(change: (draft: Draft) => Draft): void;
  language: Language;
  /** Those that the kind has. */
  marks: Mark[];
  rebus?: boolean;
  children?: ReactNode;
}

const MARK_NAMES: Record<Mark, string> = {
  givens: "Given",
  circles: "Circle",
  barsAbove: "Bar above",
  barsBefore: "Bar before",
  voids: "Void",
};

const BLANK_SIDE = 9;
const PRESSED = "aria-pressed:border-brand aria-pressed:bg-brand aria-pressed:text-white";

function Sheet({ draft, onChange, language, marks, rebus }: Props): ReactNode {
  const inputRef = useRef<HTMLInputElement>(null);
  const [wanted, setCursor] = useState<Cursor>({ cell: 0, direction: "across" });
  const plan = planOf(draft);
  const letters = flatten(draft.grid);
  const given = cellsAt(draft.givens, plan.cols);
  // Staff may type over blocks, so the cursor moves on a grid that has none.
  const paths = {
    ...planOf({ grid: draft.grid.map(() => Array<string>(plan.cols).fill("")) }),
    dir: plan.dir,
  };
  const cursor = { ...wanted, cell: Math.min(wanted.cell, letters.length - 1) };
  const place = placeOf(cursor.cell, plan.cols);
  const lit = lineAt(paths, cursor)?.cells ?? [];
  const letter = letters[cursor.cell]!;

  const write = (cell: number, value: string): void =>
    onChange((old) => withCell(old, placeOf(cell, plan.cols), value));

  function onKeystroke(stroke: Keystroke): void {
    if (stroke.type === "space") return setCursor(turn(paths, cursor));
    const goesBack = stroke.type === "erase" ? !letter : stroke.replacesLast;
    let at = goesBack ? advance(paths, cursor, -1) : cursor;
    if (stroke.type === "erase") write(at.cell, "");
    else
      for (const typed of graphemesOf(foldLetters(stroke.text, language).replace(/\s/g, ""))) {
        write(at.cell, typed === "." ? BLOCK : typed);
        at = advance(paths, at, 1);
      }
    setCursor(at);
  }

  function onKey({ key }: KeyboardEvent): boolean {
    const moved = afterKey(paths, cursor, key);
    if (moved) setCursor(moved);
    else if (key === "Delete") write(cursor.cell, "");
    return Boolean(moved);
  }

  function faceOf(cell: number): Face {
    const square = plan.squares[cell]!;
    return {
      ...square,
      letter: square.gap ? "" : letters[cell]!,
      name: square.gap ?? (letters[cell] || "empty"),
      state: given.has(cell) && !square.gap ? "given" : undefined,
      light: cell === cursor.cell ? "cursor" : lit.includes(cell) ? "word" : undefined,
    };
  }

  const input = useKeystrokes(onKeystroke, onKey);
  return (
    <>
      <div style={{ "--void-line": "var(--color-line)" } as CSSProperties}>
        <Squares
          plan={plan}
          label="Grid"
          faceOf={faceOf}
          cursor={cursor.cell}
          inputRef={inputRef}
          input={{ ...input, "aria-label": "Type into the grid" }}
          onTap={(cell, again) => setCursor(again ? turn(paths, cursor) : { ...cursor, cell })}
        />
      </div>
      <p aria-live="polite" className="font-semibold">
        Row {place.row + 1}, column {place.col + 1}, typing {cursor.direction}
        <span className="sr-only">: {faceOf(cursor.cell).name}</span>
      </p>
      <div className="flex flex-wrap items-end gap-2">
        <Button
          aria-pressed={letter === BLOCK}
          className={PRESSED}
          onClick={() => write(cursor.cell, letter === BLOCK ? "" : BLOCK)}
        >
          Block
        </Button>
        {marks.map((mark) => (
          <Button
            key={mark}
            aria-pressed={isMarked(draft, mark, place)}
            className={PRESSED}
            disabled={mark !== "voids" && letter === BLOCK}
            onClick={() => onChange((old) => toggled(old, mark, place))}
          >
            {MARK_NAMES[mark]}
          </Button>
        ))}
        {rebus && (
          <div className="w-36">
            <TextField
              label="Rebus letters"
              field={{
                path: "rebus",
                value: letter === BLOCK ? "" : letter,
                set: (text = "") =>
                  write(cursor.cell, foldLetters(text, language).slice(0, MAX_CELL_LENGTH)),
              }}
            />
          </div>
        )}
      </div>
    </>
  );
}

/** Applied by a button, since typing "12" passes through "1", which would cut the grid away. */
function Size({ draft: { grid }, onChange }: Props): ReactNode {
  const [rows = 0, setRows] = useState<number | undefined>(grid.length);
  const [cols = 0, setCols] = useState<number | undefined>(widthOf(grid));
  const sides = [
    { label: "Rows", value: rows, set: setRows },
    { label: "Columns", value: cols, set: setCols },
  ];
  return (
    <div className="flex flex-wrap items-end gap-2">
      {sides.map(({ label, ...side }) => (
        <div key={label} className="w-24">
          <NumberField label={label} min={1} max={MAX_SIDE} field={{ ...side, path: label }} />
        </div>
      ))}
      <Button
        disabled={rows === grid.length && cols === widthOf(grid)}
        onClick={() => onChange((old) => resized(old, rows, cols))}
      >
        Resize
      </Button>
    </div>
  );
}

/** A grid that staff type into, with the problems of its cells. */
export function GridCard(props: Props): ReactNode {
  const { draft, path, onChange, children } = props;
  const problems = [...useProblems(`${path}.grid`), ...useProblems(`${path}.givens`)];
  const cols = widthOf(draft.grid);
  if (cols === 0)
    return (
      <Card
        title="Grid"
        description="Generate one above, or type your own."
        actions={
          <Button onClick={() => onChange((old) => resized(old, BLANK_SIDE, BLANK_SIDE))}>
            Start an empty grid
          </Button>
        }
      />
    );

  const blockEmpty = (old: Draft): Draft => ({
    ...old,
    grid: old.grid.map((row) => range(cols).map((col) => row[col] || BLOCK)),
  });
  return (
    <Card
      title="Grid"
      description="Choose a cell and type. Space turns, and a full stop makes a block."
      actions={
        flatten(draft.grid).includes("") && (
          <Button onClick={() => onChange(blockEmpty)}>Make empty cells blocks</Button>
        )
      }
    >
      <Sheet {...props} />
      {problems.map(({ message, warning }) => (
        <Notice key={message} tone={warning ? "warning" : "bad"}>
          {message}
        </Notice>
      ))}
      {children}
      <Size key={`${draft.grid.length} ${cols}`} {...props} />
    </Card>
  );
}

import { type CSSProperties, type ReactNode, useEffect, useRef } from "react";
import type { Translate } from "@/lib/texts/catalogue";
import { digitOf, marksOf } from "./cell";
import { cellAfter } from "./cursor";
import styles from "./grid.module.css";
import { clashesIn } from "./logic/grid";
import type { Hint } from "./logic/hint";
import { placeOf, shapeOf, type Size } from "./logic/shape";
import { SignFace } from "./sign-board";
import { directionOfSigns, type Sign } from "./signs";
import type { Text } from "./texts";
import type { Sheet } from "./use-sheet";
import { cellInWords } from "./wording";

interface Props {
  sheet: Sheet;
  signs: Sign[];
  /** `focus` asks for the keyboard as well. Each new object is a new request. */
  cursor: { cell: number; focus?: boolean };
  wrong: number[];
  hint?: Hint;
  ending?: "complete" | "incomplete";
  onSelect(cell: number): void;
  onSpace(): void;
  t: Translate<Text>;
}

function Contents({ content, signs }: { content: string; signs: Sign[] }): ReactNode {
  const sign = signs[digitOf(content) - 1];
  const marks = marksOf(content);
  if (sign) {
    return (
      <span key={content} aria-hidden className={styles.sign}>
        <SignFace sign={sign} />
      </span>
    );
  }
  return (
    marks.length > 0 && (
      <span aria-hidden className={styles.marks}>
        {signs.map((sign, index) => (
          <span key={index}>{marks.includes(index + 1) && <SignFace sign={sign} />}</span>
        ))}
      </span>
    )
  );
}

export function Grid(props: Props): ReactNode {
  const { sheet, signs, cursor, wrong, hint, ending, onSelect, onSpace, t } = props;
  const { size, boxRows, boxColumns, units, peers } = shapeOf(signs.length as Size);
  const digits = sheet.cells.map(digitOf);
  const clashes = clashesIn(digits);

  const selected = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (cursor.focus) selected.current?.focus({ preventScroll: true });
  }, [cursor]);

  function describe(cell: number): string {
    const name = (digit: number): string => signs[digit - 1]!.name;
    const marks = marksOf(sheet.cells[cell]!).map(name).join(" ");
    const facts = [
      digits[cell] ? name(digits[cell]) : t("puzzle.empty"),
      marks && t("sudoku.marks", { marks }),
      sheet.isGiven(cell) && t("sudoku.given"),
      clashes.includes(cell) && t("sudoku.repeated"),
      wrong.includes(cell) && t("puzzle.wrong"),
    ];
    return `${cellInWords(cell, size, t)}: ${facts.filter(Boolean).join(", ")}`;
  }

  function lightOf(cell: number): string | undefined {
    if (ending) return undefined;
    if (cell === cursor.cell) return "cursor";
    if (digits[cell] && digits[cell] === digits[cursor.cell]) return "twin";
    return peers[cursor.cell]!.includes(cell) ? "peer" : undefined;
  }

  function drawCell(cell: number): ReactNode {
    const { row, col } = placeOf(size, cell);
    const isCursor = cell === cursor.cell;
    return (
      <div
        key={cell}
        ref={isCursor ? selected : undefined}
        role="gridcell"
        tabIndex={isCursor ? 0 : -1}
        aria-label={describe(cell)}
        aria-selected={isCursor}
        aria-readonly={sheet.isGiven(cell)}
        aria-invalid={wrong.includes(cell)}
        data-light={lightOf(cell)}
        data-clash={clashes.includes(cell)}
        data-hinted={hint?.reasons.some(({ cells }) => cells.includes(cell))}
        data-box-above={row % boxRows === 0}
        data-box-before={col % boxColumns === 0}
        className={styles.cell}
        style={{ "--wave": row + col } as CSSProperties}
        onFocus={() => isCursor || onSelect(cell)}
        onClick={() => onSelect(cell)}
      >
        <Contents content={sheet.cells[cell]!} signs={signs} />
      </div>
    );
  }

  return (
    <div className={styles.frame}>
      <div
        role="grid"
        aria-label={t("puzzle.grid")}
        dir={directionOfSigns(signs)}
        data-ending={ending}
        className={`pb-sudoku ${styles.grid}`}
        style={
          { "--size": size, "--box-rows": boxRows, "--box-columns": boxColumns } as CSSProperties
        }
        onKeyDown={(event) => {
          const target = event.altKey ? undefined : cellAfter(event.key, cursor.cell, signs);
          if (target !== undefined) onSelect(target);
          else if (event.key === " ") onSpace();
          else return;
          event.preventDefault();
        }}
      >
        {units
          .filter(({ kind }) => kind === "row")
          .map(({ index, cells }) => (
            <div key={index} role="row" className={styles.row}>
              {cells.map(drawCell)}
            </div>
          ))}
      </div>
    </div>
  );
}

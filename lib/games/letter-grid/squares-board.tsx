import {
  type ComponentProps,
  type CSSProperties,
  memo,
  type MouseEvent,
  type ReactNode,
  type RefObject,
  useEffect,
} from "react";
import { graphemesOf } from "../puzzles/letters";
import { placeOf } from "./geometry";
import styles from "./grid.module.css";
import type { Plan, Square } from "./plan";

export interface Face extends Square {
  letter: string;
  state?: "given" | "revealed" | "wrong";
  light?: "cursor" | "word" | "twin";
  /** For screen readers. */
  name?: string;
}

const Cell = memo(function Cell({ cell, ...face }: Face & { cell: number }): ReactNode {
  const { length } = graphemesOf(face.letter);
  return (
    <div
      role="cell"
      aria-label={face.name}
      className={styles.square}
      style={length > 1 ? ({ "--shrink": length * 0.55 } as CSSProperties) : undefined}
      data-cell={cell}
      data-gap={face.gap}
      data-state={face.state}
      data-light={face.light}
      data-circle={face.circle}
      data-bar-above={face.barAbove}
      data-bar-before={face.barBefore}
    >
      {face.label && <span className={styles.label}>{face.label}</span>}
      <span className={styles.letter}>{face.letter}</span>
    </div>
  );
});

interface Props {
  plan: Plan;
  label: string;
  faceOf(cell: number): Face;
  /** The cell that the text box follows. */
  cursor: number;
  zoomed?: boolean;
  inputRef: RefObject<HTMLInputElement | null>;
  input: ComponentProps<"input">;
  /** `again` is a second tap on the cell being typed in. */
  onTap(cell: number, again: boolean): void;
}

/** The grid, with the unseen text box that takes its typing. The editor draws it too. */
export function Squares({
  plan,
  label,
  faceOf,
  cursor,
  zoomed,
  inputRef,
  input,
  onTap,
}: Props): ReactNode {
  const { cols, squares, dir } = plan;
  const rows = squares.length / cols;
  const { row, col } = placeOf(cursor, cols);

  useEffect(() => {
    if (document.activeElement === inputRef.current)
      inputRef.current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [cursor, zoomed, inputRef]);

  function tap({ target }: MouseEvent): void {
    const cell = (target as HTMLElement).closest<HTMLElement>("[data-cell]")?.dataset.cell;
    if (!cell) return;
    onTap(Number(cell), Number(cell) === cursor && document.activeElement === inputRef.current);
    inputRef.current?.focus({ preventScroll: true });
  }

  return (
    <div dir={dir} className={styles.scroller}>
      <div
        className={styles.sheet}
        data-zoomed={zoomed}
        style={{ "--cols": cols, "--rows": rows } as CSSProperties}
      >
        {/* Keeping the focus in the text box keeps a phone's keyboard open. */}
        <div
          role="table"
          aria-label={label}
          onMouseDown={(event) => event.preventDefault()}
          onClick={tap}
        >
          {Array.from({ length: rows }, (_, row) => (
            <div key={row} role="row" className={styles.row}>
              {Array.from({ length: cols }, (_, col) => (
                <Cell key={col} cell={row * cols + col} {...faceOf(row * cols + col)} />
              ))}
            </div>
          ))}
        </div>
        <input
          ref={inputRef}
          className={styles.input}
          style={{ "--row": row, "--col": col } as CSSProperties}
          {...input}
        />
      </div>
    </div>
  );
}

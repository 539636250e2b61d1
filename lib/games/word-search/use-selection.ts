import { type DOMAttributes, type PointerEvent, useState } from "react";
import { type Cell, cellsOn, type Line, lineTowards, sameCell } from "./lines";

export interface Selection {
  /** The cell that the arrow keys move. */
  cursor: Cell;
  /** A first end that waits for its second. */
  anchor?: Cell;
  /** The line being drawn. */
  line?: Line;
  /** For the element that the cells fill exactly. */
  handlers: DOMAttributes<HTMLElement>;
  /** Takes a cell as one end of a line. */
  pick(cell: Cell): void;
}

const ARROWS: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

const within = (count: number, at: number): number =>
  Math.max(0, Math.min(count - 1, Math.round(at)));

/** Turns a drag, two taps or the keys into a line. */
export function useSelection(
  grid: string[][],
  rightToLeft: boolean,
  onLine: (line: Line) => void,
): Selection {
  const [rows, cols] = [grid.length, grid[0]?.length ?? 0];
  const [cursor, setCursor] = useState<Cell>([0, 0]);
  const [anchor, setAnchor] = useState<Cell>();
  const [drag, setDrag] = useState<Line>();
  const nearestCell = ([row, col]: Cell): Cell => [within(rows, row), within(cols, col)];

  /** In cells and their fractions, with whole numbers at the centres. */
  function pointOf({ currentTarget, clientX, clientY }: PointerEvent): Cell {
    const { top, left, right, width, height } = currentTarget.getBoundingClientRect();
    const fromStart = rightToLeft ? right - clientX : clientX - left;
    return [((clientY - top) / height) * rows - 0.5, (fromStart / width) * cols - 0.5];
  }

  function finish(line: Line): void {
    setAnchor(undefined);
    if (!sameCell(line.from, line.to)) onLine(line);
  }

  function pick(cell: Cell): void {
    setCursor(cell);
    if (anchor && cellsOn({ from: anchor, to: cell }).length) finish({ from: anchor, to: cell });
    else setAnchor(cell);
  }

  const handlers: Selection["handlers"] = {
    onPointerDown(event) {
      if (!event.isPrimary) return setDrag(undefined);
      if (event.button !== 0) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const cell = nearestCell(pointOf(event));
      setDrag({ from: cell, to: cell });
    },
    onPointerMove(event) {
      if (!drag) return;
      const line = lineTowards(drag.from, pointOf(event), grid);
      if (!sameCell(line.to, drag.to)) setDrag(line);
    },
    onPointerUp(event) {
      if (!drag) return;
      setDrag(undefined);
      const line = lineTowards(drag.from, pointOf(event), grid);
      if (sameCell(line.from, line.to)) return pick(line.from);
      setCursor(line.from);
      finish(line);
    },
    onPointerCancel: () => setDrag(undefined),
    onKeyDown(event) {
      const step = ARROWS[event.key];
      if (step)
        setCursor(
          nearestCell([cursor[0] + step[0], cursor[1] + (rightToLeft ? -step[1] : step[1])]),
        );
      else if (event.key === "Enter" || event.key === " ") pick(cursor);
      else if (event.key === "Escape") setAnchor(undefined);
      else return;
      event.preventDefault();
    },
  };

  const reaching = anchor && {
    from: anchor,
    to: cellsOn({ from: anchor, to: cursor }).at(-1) ?? anchor,
  };
  return { cursor, anchor, line: drag ?? reaching, handlers, pick };
}

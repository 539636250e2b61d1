import { type FocusEvent, type KeyboardEvent, type RefObject, useRef, useState } from "react";

const ARROWS: Record<string, [x: number, y: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

/** Goes by where the cells lie, so it holds right to left and however the grid wraps. */
function cellReached(
  key: string,
  from: HTMLElement,
  cells: HTMLElement[],
): HTMLElement | undefined {
  if (key === "Home" || key === "End") return cells.at(key === "Home" ? 0 : -1);
  const [x, y] = ARROWS[key] ?? [];
  if (x === undefined || y === undefined) return undefined;
  const offset = (cell: HTMLElement, right: number, down: number): number =>
    (cell.offsetLeft - from.offsetLeft) * right + (cell.offsetTop - from.offsetTop) * down;
  const ahead = cells.filter((cell) => offset(cell, x, y) > 0 && offset(cell, y, x) === 0);
  return ahead.sort((one, other) => offset(one, x, y) - offset(other, x, y))[0] ?? from;
}

export interface GridFocus {
  /** For the element whose children are the cells. */
  gridProps: {
    ref: RefObject<HTMLDivElement | null>;
    onKeyDown(event: KeyboardEvent): void;
    onFocus(event: FocusEvent): void;
  };
  tabIndexOf(cell: number): number;
  /** Focuses the cell that Tab would reach. */
  focus(): void;
}

/** Makes a grid of buttons one stop for Tab, within which the arrows, Home and End move. */
export function useGridFocus(count: number): GridFocus {
  const ref = useRef<HTMLDivElement>(null);
  const [focused, setFocused] = useState(0);
  const cells = (): HTMLElement[] => [...(ref.current?.children ?? [])] as HTMLElement[];

  function onKeyDown(event: KeyboardEvent): void {
    const cell = cellReached(event.key, event.target as HTMLElement, cells());
    if (!cell) return;
    event.preventDefault();
    cell.focus();
  }

  return {
    gridProps: {
      ref,
      onKeyDown,
      onFocus: ({ target }) => setFocused(Math.max(0, cells().indexOf(target as HTMLElement))),
    },
    tabIndexOf: (cell) => (cell === Math.min(focused, count - 1) ? 0 : -1),
    focus: () =>
      cells()
        .find(({ tabIndex }) => tabIndex === 0)
        ?.focus(),
  };
}

import { range } from "es-toolkit";
import { BLOCK, type Place } from "./geometry";
import type { Drawing } from "./plan";

const MARKS = ["givens", "circles", "barsAbove", "barsBefore", "voids"] as const;
export type Mark = (typeof MARKS)[number];

/** A grid as the editor changes it. */
export interface Draft extends Drawing {
  givens?: Place[];
}

const isAt =
  ({ row, col }: Place) =>
  (place: Place): boolean =>
    place.row === row && place.col === col;

export const isMarked = (draft: Draft, mark: Mark, place: Place): boolean =>
  draft[mark]?.some(isAt(place)) ?? false;

/** A void goes only with a block, and every other mark only with a letter. */
function withoutStrayMarks(draft: Draft): Draft {
  const tidy = { ...draft };
  for (const mark of MARKS)
    tidy[mark] &&= tidy[mark].filter(({ row, col }) => {
      const letter = draft.grid[row]?.[col];
      return letter !== undefined && (letter === BLOCK) === (mark === "voids");
    });
  return tidy;
}

export const withCell = (draft: Draft, { row, col }: Place, value: string): Draft =>
  withoutStrayMarks({
    ...draft,
    grid: draft.grid.with(row, Object.assign([...draft.grid[row]!], { [col]: value })),
  });

export function toggled(draft: Draft, mark: Mark, place: Place): Draft {
  const places = draft[mark] ?? [];
  if (isMarked(draft, mark, place))
    return { ...draft, [mark]: places.filter((other) => !isAt(place)(other)) };
  const marked = { ...draft, [mark]: [...places, place] };
  return mark === "voids" ? withCell(marked, place, BLOCK) : marked;
}

export const resized = (draft: Draft, rows: number, cols: number): Draft =>
  withoutStrayMarks({
    ...draft,
    grid: range(rows).map((row) => range(cols).map((col) => draft.grid[row]?.[col] ?? "")),
  });

import { type Content, digitOf, marksOf, pencilled } from "./cell";
import { digitsIn } from "./logic/digit-set";
import { candidatesOf, shapeFor } from "./logic/grid";

/** New contents for some cells: one step of Undo. */
export type Edit = [cell: number, content: Content][];

const withoutMark = (content: Content, digit: number): Content =>
  pencilled(marksOf(content).filter((mark) => mark !== digit));

/** Also rubs out the pencil marks that the digit rules out. */
export function writeDigit(cells: Content[], cell: number, digit: number): Edit {
  const { peers } = shapeFor(cells);
  const marked = peers[cell]!.filter((peer) => marksOf(cells[peer]!).includes(digit));
  return [
    [cell, String(digit)],
    ...marked.map((peer): Edit[number] => [peer, withoutMark(cells[peer]!, digit)]),
  ];
}

export function toggleMark(cells: Content[], cell: number, digit: number): Edit {
  const marks = marksOf(cells[cell]!);
  return [
    [cell, marks.includes(digit) ? withoutMark(cells[cell]!, digit) : pencilled([...marks, digit])],
  ];
}

/** Pencils in all that fits each empty cell. `cells` includes the givens. */
export function markCandidates(cells: Content[]): Edit {
  const grid = cells.map(digitOf);
  return candidatesOf(grid).flatMap((digits, cell): Edit =>
    grid[cell] ? [] : [[cell, pencilled(digitsIn(digits))]],
  );
}

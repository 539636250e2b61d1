import { dropRightWhile } from "es-toolkit";
import type { Row } from "@/lib/engine/reader";

/** The row as a table lists it: not at all, if it is empty. */
export function rowOf(number: number, raw: string[]): Row | [] {
  const cells = dropRightWhile(
    raw.map((cell) => cell.trim()),
    (cell) => cell === "",
  );
  return cells.length > 0 ? { number, cells } : [];
}

import { minBy, range, uniqBy } from "es-toolkit";
import { MAX_PIECES, RANGES } from "./config";

export interface Size {
  columns: number;
  rows: number;
}

const COUNTS = [4, 6, 12, 20, 35, 50, 80, 110, MAX_PIECES];

const sides = ({ min, max }: { min: number; max: number }): number[] => range(min, max + 1);

const SIZES: Size[] = sides(RANGES.columns)
  .flatMap((columns) => sides(RANGES.rows).map((rows) => ({ columns, rows })))
  .filter(({ columns, rows }) => columns * rows <= MAX_PIECES);

/** About `count` pieces that are about square, for a picture whose width over height is `aspect`. */
export function sizeNear(count: number, aspect: number): Size {
  return minBy(
    SIZES,
    ({ columns, rows }) =>
      2 * Math.log((columns * rows) / count) ** 2 + Math.log(columns / rows / aspect) ** 2,
  )!;
}

export const sizesFor = (aspect: number): Size[] =>
  uniqBy(
    COUNTS.map((count) => sizeNear(count, aspect)),
    ({ columns, rows }) => columns * rows,
  );

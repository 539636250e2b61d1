export const SIZES = [4, 6, 9] as const;
export type Size = (typeof SIZES)[number];

/** A row, column or box: cells that hold every digit once. */
export interface Unit {
  kind: "row" | "column" | "box";
  /** Counts from 0. Boxes are in reading order. */
  index: number;
  cells: number[];
}

/** The layout of a grid. Cells are numbered row by row, from 0. */
export interface Shape {
  size: Size;
  boxRows: number;
  boxColumns: number;
  cells: number[];
  /** Boxes come first, since that is where people look first. */
  units: Unit[];
  /** For each cell, where its three units stand in `units`. */
  unitsAt: Record<Unit["kind"], number>[];
  /** For each cell, the others that share a unit with it. */
  peers: number[][];
}

const upTo = (count: number): number[] => Array.from({ length: count }, (_, index) => index);

export const placeOf = (size: number, cell: number): { row: number; col: number } => ({
  row: Math.floor(cell / size),
  col: cell % size,
});

function layOut(size: Size): Shape {
  const boxRows = Math.floor(Math.sqrt(size));
  const boxColumns = size / boxRows;
  const cells = upTo(size * size);

  const unitsAt = cells.map((cell) => {
    const { row, col } = placeOf(size, cell);
    const box = row - (row % boxRows) + Math.floor(col / boxColumns);
    return { box, row: size + row, column: 2 * size + col };
  });
  const units = (["box", "row", "column"] as const).flatMap((kind, order) =>
    upTo(size).map((index) => ({
      kind,
      index,
      cells: cells.filter((cell) => unitsAt[cell]![kind] === order * size + index),
    })),
  );
  const peers = cells.map((cell) => {
    const mates = units.flatMap((unit) => (unit.cells.includes(cell) ? unit.cells : []));
    return [...new Set(mates)].filter((mate) => mate !== cell);
  });
  return { size, boxRows, boxColumns, cells, units, unitsAt, peers };
}

const shapes: Partial<Record<Size, Shape>> = {};

export const shapeOf = (size: Size): Shape => (shapes[size] ??= layOut(size));

export const isSize = (size: number): size is Size => SIZES.includes(size as Size);

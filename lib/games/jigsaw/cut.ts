import type { Cutout } from "@/lib/engine/game";

export interface Cut {
  columns: number;
  rows: number;
  contest: boolean;
}

/** How far a piece's box reaches beyond its cell, in cells, to hold the tabs. */
export const MARGIN = 0.3;
export const BOX = 1 + 2 * MARGIN;

/** A contest's grid stands in from the picture's edges, or a clipped tab would betray a border piece. */
const INSET = { before: 0.05, after: 0.28 };

/** A cell's start and size along one side, in fractions of the picture. */
export function cellAlong(index: number, count: number, contest: boolean): [number, number] {
  const { before, after } = contest ? INSET : { before: 0, after: 0 };
  const size = 1 / (before + count + after);
  return [(before + index) * size, size];
}

/** The part of the picture that a slot's piece is cut from. */
export function boxOf({ columns, rows, contest }: Cut, slot: number): Omit<Cutout, "image"> {
  const [left, width] = cellAlong((slot % columns) - MARGIN, columns, contest);
  const [top, height] = cellAlong(Math.floor(slot / columns) - MARGIN, rows, contest);
  return { left, top, width: width * BOX, height: height * BOX };
}

type Point = [number, number];

/** Three cubic curves, as [along, out]: a shoulder, the head of the tab, and the other shoulder. */
// prettier-ignore
const TAB: Point[] = [
  [0, 0], [0.2, -0.02], [0.52, -0.08],
  [0.4, 0.1], [0.25, 0.32], [0.75, 0.32],
  [0.6, 0.1], [0.48, -0.08], [0.8, -0.02], [1, 0],
];

/** Scatters whole numbers over 0 to 1, the same way on the server and in every browser. */
function scatter(number: number): number {
  const mixed = Math.imul(number + 1, 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}

/** The side that two neighbours share. Every side in a contest is alike, so any piece fits any slot. */
function side(contest: boolean, id: number, isBorder: boolean): Point[] {
  if (contest) return TAB;
  const direction = isBorder ? 0 : scatter(2 * id) < 0.5 ? -1 : 1;
  const shift = (scatter(2 * id + 1) - 0.5) * 0.12;
  return TAB.map(([along, out]) => [out ? along + shift : along, out * direction]);
}

/** The outline of a slot's piece, as an SVG path in the unit square of its box. */
export function outlineOf({ columns, rows, contest }: Cut, slot: number): string {
  const [column, row] = [slot % columns, Math.floor(slot / columns)];
  const level = (y: number): Point[] =>
    side(contest, 2 * (slot + y * columns), (row + y) % rows === 0).map(([along, out]) => [
      along,
      y + out,
    ]);
  const upright = (x: number): Point[] =>
    side(contest, 2 * (slot + x) + 1, (column + x) % columns === 0).map(([along, out]) => [
      x + out,
      along,
    ]);
  const clockwise = [level(0), upright(1), level(1).reverse(), upright(0).reverse()];
  const inBox = (point: Point): string =>
    point.map((value) => Number(((value + MARGIN) / BOX).toFixed(4))).join(" ");
  return `M${inBox([0, 0])}C${clockwise.flatMap((points) => points.slice(1).map(inBox)).join(" ")}Z`;
}

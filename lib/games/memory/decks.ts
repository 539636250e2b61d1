/** Columns by rows. */
export const DECKS = [
  "2x2",
  "4x2",
  "2x4",
  "4x3",
  "3x4",
  "4x4",
  "5x4",
  "4x5",
  "6x4",
  "4x6",
  "6x5",
  "6x6",
  "8x6",
  "6x8",
  "8x8",
  "10x8",
  "12x8",
  "8x12",
] as const;

export type Deck = (typeof DECKS)[number];

export function shapeOf(deck: Deck): { columns: number; rows: number; pairs: number } {
  const [columns, rows] = deck.split("x").map(Number) as [number, number];
  return { columns, rows, pairs: (columns * rows) / 2 };
}

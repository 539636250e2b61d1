/** The piece in each slot, row by row. */
export type Slots = (number | null)[];

export interface Placing {
  piece: number;
  /** Absent to put the piece back in the tray. */
  slot?: number;
}

/** `homes` is each piece's right slot. A contest gives none, since nothing snaps there. */
export const isSnapped = (slots: Slots, slot: number, homes?: number[]): boolean =>
  homes?.[slots[slot] ?? -1] === slot;

/**
 * A piece that was in the way goes to where this one came from. Undefined when the move would
 * disturb a piece that has snapped.
 */
export function place(
  slots: Slots,
  { piece, slot = -1 }: Placing,
  homes?: number[],
): Slots | undefined {
  const from = slots.indexOf(piece);
  if (isSnapped(slots, from, homes) || isSnapped(slots, slot, homes)) return undefined;
  const displaced = slots[slot] ?? null;
  return slots.map((held, index) => (index === slot ? piece : index === from ? displaced : held));
}

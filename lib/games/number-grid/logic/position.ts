import { type DigitSet, everyDigit, lowestDigit, only, withoutLowest } from "./digit-set";
import { candidatesOf, type Grid, shapeFor } from "./grid";
import type { Shape, Unit } from "./shape";

/**
 * A grid on its way to being solved. It changes in place, because making one puzzle takes
 * thousands of placements.
 */
export class Position {
  /** Some cell has no digit left, or some digit no cell. */
  broken = false;
  /** Cells that are down to one candidate and wait to be filled. */
  private readonly forced: number[] = [];

  private constructor(
    readonly shape: Shape,
    readonly grid: Grid,
    /** Empty for a filled cell. */
    readonly candidates: DigitSet[],
  ) {
    for (const cell of shape.cells) if (!grid[cell]) this.notice(cell);
  }

  /** The givens must not clash. */
  static of(givens: Grid): Position {
    return new Position(shapeFor(givens), givens.slice(), candidatesOf(givens));
  }

  copy(): Position {
    return new Position(this.shape, this.grid.slice(), this.candidates.slice());
  }

  get solved(): boolean {
    return !this.grid.includes(0);
  }

  ruleOut(cell: number, digits: DigitSet): void {
    if (!(this.candidates[cell]! & digits)) return;
    this.candidates[cell]! &= ~digits;
    this.notice(cell);
  }

  place(cell: number, digit: number): this {
    this.grid[cell] = digit;
    this.candidates[cell] = 0;
    for (const peer of this.shape.peers[cell]!) this.ruleOut(peer, only(digit));
    return this;
  }

  /** Fills every cell in which only one digit fits, until there is none. */
  fillNakedSingles(): this {
    while (this.forced.length > 0 && !this.broken) {
      const cell = this.forced.pop()!;
      if (!this.grid[cell]) this.place(cell, lowestDigit(this.candidates[cell]!));
    }
    return this;
  }

  /** Fills naked and hidden singles, until there is none. */
  fillSingles(): this {
    const { units } = this.fillNakedSingles().shape;
    for (let turn = 0, idle = 0; idle < units.length && !this.broken; turn++) {
      const single = this.hiddenSingleIn(units[turn % units.length]!);
      if (single && this.place(single.cell, single.digit).fillNakedSingles().solved) break;
      idle = single ? 0 : idle + 1;
    }
    return this;
  }

  /** A digit that fits only one cell of the unit. A digit that fits none breaks the position. */
  hiddenSingleIn({ cells }: Unit): { cell: number; digit: number } | undefined {
    const { grid, candidates } = this;
    let placed = 0;
    let once = 0;
    let twice = 0;
    for (const cell of cells) {
      if (grid[cell]) placed |= only(grid[cell]);
      twice |= once & candidates[cell]!;
      once |= candidates[cell]!;
    }
    if ((placed | once) !== everyDigit(cells.length)) this.broken = true;
    if (once === twice) return undefined;
    const digit = lowestDigit(once & ~twice);
    return { digit, cell: this.placesFor(only(digit), cells)[0]! };
  }

  /** Those of the cells that any of the digits fits. */
  placesFor(digits: DigitSet, cells: number[]): number[] {
    return cells.filter((cell) => this.candidates[cell]! & digits);
  }

  /** The digits that fit any of the cells. */
  fitting(cells: number[]): DigitSet {
    let digits = 0;
    for (const cell of cells) digits |= this.candidates[cell]!;
    return digits;
  }

  private notice(cell: number): void {
    const left = this.candidates[cell]!;
    if (!left) this.broken = true;
    else if (!withoutLowest(left)) this.forced.push(cell);
  }
}

import { MAX_SIDE } from "../puzzles/moves";

/** Room on every side of the centre for the largest grid, and for a word that sticks out of it. */
export const STRIDE = 4 * MAX_SIDE;
export const CENTRE = (STRIDE / 2) * (STRIDE + 1);

const ACROSS = 1;
const DOWN = 2;

/** A word, by its place in the list, laid from `start` in steps of 1 (across) or STRIDE (down). */
export interface Placement {
  word: number;
  start: number;
  step: number;
}

export interface Frame {
  area: number;
  side: number;
}

/**
 * Words laid so that they touch only where they cross. Letters are numbers from 1, in typed arrays,
 * because a search wipes and fills one canvas many thousands of times.
 */
export class Canvas {
  placements: Placement[] = [];
  crossings = 0;
  top = 0;
  bottom = 0;
  left = 0;
  right = 0;
  readonly letters = new Uint16Array(STRIDE * STRIDE);
  /** The directions in which a word runs through each cell. */
  private readonly taken = new Uint8Array(STRIDE * STRIDE);
  private readonly cellsByLetter: number[][];

  constructor(
    private readonly words: number[][],
    public frame: Frame,
  ) {
    this.cellsByLetter = Array.from({ length: Math.max(...words.flat()) + 1 }, () => []);
  }

  get area(): number {
    return (this.bottom - this.top + 1) * (this.right - this.left + 1);
  }

  /** Wipes the canvas and lays one word from its centre. */
  restart(word: number, step: number): void {
    for (const cells of this.cellsByLetter)
      while (cells.length > 0) {
        const cell = cells.pop()!;
        this.letters[cell] = this.taken[cell] = 0;
      }
    this.placements = [];
    this.crossings = 0;
    this.top = this.bottom = this.left = this.right = STRIDE / 2;
    this.lay({ word, start: CENTRE, step });
  }

  lay(placement: Placement): void {
    const { word, start, step } = placement;
    let cell = start - step;
    for (const letter of this.words[word]!) {
      cell += step;
      if (this.letters[cell]) this.crossings++;
      else this.cellsByLetter[letter]!.push(cell);
      this.letters[cell] = letter;
      this.taken[cell]! |= step === 1 ? ACROSS : DOWN;
    }
    this.top = Math.min(this.top, (start / STRIDE) | 0);
    this.left = Math.min(this.left, start % STRIDE);
    this.bottom = Math.max(this.bottom, (cell / STRIDE) | 0);
    this.right = Math.max(this.right, cell % STRIDE);
    this.placements.push(placement);
  }

  /** How many words this one would cross there: 0 if it would clash, touch or leave the frame. */
  crossingsAt(word: number, start: number, step: number): number {
    const { letters, taken } = this;
    const spelling = this.words[word]!;
    const end = start + (spelling.length - 1) * step;
    if (letters[start - step] || letters[end + step]) return 0;
    const sideways = step === 1 ? STRIDE : 1;
    const direction = step === 1 ? ACROSS : DOWN;
    let crossings = 0;
    for (let index = 0, cell = start; cell <= end; index++, cell += step) {
      if (letters[cell]) {
        if (letters[cell] !== spelling[index] || taken[cell]! & direction) return 0;
        crossings++;
      } else if (letters[cell - sideways] || letters[cell + sideways]) return 0;
    }
    return crossings && this.isInFrame(start, end) ? crossings : 0;
  }

  /** The place where a word crosses most, with `noise` (below 1) to choose among equals. */
  bestPlace(word: number, noise: () => number): Placement | undefined {
    const spelling = this.words[word]!;
    let best: Placement | undefined;
    let bestWorth = 0;
    for (let index = 0; index < spelling.length; index++) {
      for (const cell of this.cellsByLetter[spelling[index]!]!) {
        if (this.taken[cell] === ACROSS + DOWN) continue;
        const step = this.taken[cell] === ACROSS ? STRIDE : 1;
        const start = cell - index * step;
        const crossings = this.crossingsAt(word, start, step);
        const worth = crossings && crossings + noise();
        if (worth > bestWorth) [best, bestWorth] = [{ word, start, step }, worth];
      }
    }
    return best;
  }

  private isInFrame(start: number, end: number): boolean {
    const rows =
      Math.max(this.bottom, (end / STRIDE) | 0) - Math.min(this.top, (start / STRIDE) | 0) + 1;
    const cols = Math.max(this.right, end % STRIDE) - Math.min(this.left, start % STRIDE) + 1;
    return rows * cols <= this.frame.area && Math.max(rows, cols) <= this.frame.side;
  }
}

import { range } from "es-toolkit";
import type { Random } from "@/lib/engine/random";
import { type Cell, cellsOn, type Direction, lineFrom, linesSpelling, STEPS } from "./lines";

interface Piece {
  letters: string[];
  /** Grows each time that the word is lifted, so that two words do not fight over one place for ever. */
  weight: number;
  place?: { cells: Cell[]; direction: Direction };
}

export interface Layout {
  /** A cell that no word uses is empty. */
  grid: string[][];
  /** For each word, whether it is in the grid. */
  placed: boolean[];
}

/** What a place is worth, beside 1 for each letter that it shares with another word. */
const WORTH = { chance: 1.5, wordInSameDirection: -1, insideAnother: 50, wordInTheWay: -100 };

/** The search gives up after weighing this many cells as starts, whatever the grid's size. */
const EFFORT = 600_000;

class Workbench {
  readonly grid: string[][];
  private readonly owners: Piece[][][];

  constructor(
    readonly size: number,
    readonly pieces: Piece[],
  ) {
    this.grid = range(size).map(() => Array<string>(size).fill(""));
    this.owners = range(size).map(() => range(size).map(() => []));
  }

  ownersOf([row, col]: Cell): Piece[] {
    return this.owners[row]![col]!;
  }

  worthOf({ letters }: Piece, row: number, col: number, direction: Direction): number {
    const [down, across] = STEPS[direction];
    let worth = 0;
    for (let at = 0; at < letters.length; at++, row += down, col += across) {
      const letter = this.grid[row]![col];
      if (letter === letters[at]) worth++;
      else if (letter)
        for (const { weight } of this.owners[row]![col]!) worth += weight * WORTH.wordInTheWay;
    }
    return worth === letters.length ? WORTH.insideAnother : worth;
  }

  /** Lifts whatever is in the way. */
  put(piece: Piece, start: Cell, direction: Direction): void {
    const cells = cellsOn(lineFrom(start, direction, piece.letters.length));
    const inTheWay = cells.filter(([row, col], at) => this.grid[row]![col] !== piece.letters[at]);
    for (const other of inTheWay.flatMap((cell) => this.ownersOf(cell))) this.lift(other);
    for (const [at, [row, col]] of cells.entries()) {
      this.grid[row]![col] = piece.letters[at]!;
      this.owners[row]![col]!.push(piece);
    }
    piece.place = { cells, direction };
  }

  /** A word inside this one goes with it, or it would be left behind as a second copy. */
  lift(piece: Piece): void {
    const cells = piece.place?.cells ?? [];
    const inside = this.pieces.filter(({ place }) => place && this.covers(piece, place.cells));
    for (const lifted of inside) {
      lifted.place = undefined;
      lifted.weight++;
    }
    for (const [row, col] of cells) {
      this.owners[row]![col] = this.ownersOf([row, col]).filter(({ place }) => place);
      if (!this.owners[row]![col].length) this.grid[row]![col] = "";
    }
  }

  covers(piece: Piece, cells: Cell[]): boolean {
    return cells.every((cell) => this.ownersOf(cell).includes(piece));
  }

  /** The words that between them spell something unwanted by chance, if any do. */
  culprits(unwanted: string[][]): Piece[] {
    for (const letters of unwanted) {
      for (const cells of linesSpelling(this.grid, letters).map(cellsOn)) {
        const pieces = cells.flatMap((cell) => this.ownersOf(cell));
        if (!pieces.some((piece) => this.covers(piece, cells))) return pieces;
      }
    }
    return [];
  }
}

/** The rows or columns from which a word has room to run. */
const startsFor = (step: number, length: number, size: number): number[] =>
  range(step < 0 ? length - 1 : 0, step > 0 ? size - length + 1 : size);

function putInBestPlace(
  bench: Workbench,
  piece: Piece,
  directions: Direction[],
  random: Random,
): void {
  let best = { worth: -Infinity, start: [0, 0] as Cell, direction: directions[0]! };
  // A word that keeps being lifted has to try somewhere new.
  const chance = WORTH.chance * piece.weight;
  for (const direction of directions) {
    const crowd = bench.pieces.filter(({ place }) => place?.direction === direction).length;
    const [rows, cols] = STEPS[direction].map((step) =>
      startsFor(step, piece.letters.length, bench.size),
    );
    for (const row of rows!) {
      for (const col of cols!) {
        let worth = bench.worthOf(piece, row, col, direction) + crowd * WORTH.wordInSameDirection;
        if (worth + chance > best.worth) worth += random.float() * chance;
        if (worth > best.worth) best = { worth, start: [row, col], direction };
      }
    }
  }
  bench.put(piece, best.start, best.direction);
}

interface Request {
  /** None longer than `size`. */
  words: string[][];
  size: number;
  directions: Direction[];
  /** What crossing words should not spell, beside a second copy of one of them. */
  rude: string[][];
}

/**
 * Places words longest first. A word with no free place takes the one where it is least in the way,
 * and the words that it displaces wait for another turn. Returns the fullest layout that it saw.
 */
export function layOut({ words, size, directions, rude }: Request, random: Random): Layout {
  const pieces: Piece[] = words.map((letters) => ({ letters, weight: 1 }));
  const longestFirst = random.shuffle(pieces).sort((a, b) => b.letters.length - a.letters.length);
  const bench = new Workbench(size, pieces);
  const snapshot = (): Layout => ({
    grid: bench.grid.map((row) => [...row]),
    placed: pieces.map(({ place }) => Boolean(place)),
  });

  let best = { count: 0, layout: snapshot() };
  const turns = 2 * words.length + EFFORT / size ** 2;
  for (let turn = 0; turn < turns; turn++) {
    const waiting = longestFirst.filter(({ place }) => !place);
    const count = pieces.length - waiting.length;
    if (count >= best.count) best = { count, layout: snapshot() };
    if (waiting.length) {
      // Late in a search that cannot place them all, the short words must get their turn too.
      const next = turn < turns / 2 ? waiting[0]! : random.pick(waiting);
      putInBestPlace(bench, next, directions, random);
      continue;
    }
    const culprits = bench.culprits([...words, ...rude]);
    if (!culprits.length) break;
    bench.lift(random.pick(culprits));
  }
  return best.layout;
}

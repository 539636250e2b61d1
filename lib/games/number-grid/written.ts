import { chunk, maxBy } from "es-toolkit";
import { graphemesOf } from "../puzzles/letters";
import { givens as givensField } from "./config";
import { isSize, SIZES } from "./logic/shape";

/** A stretch of a text: a grid, or something that is none, with the reason. */
export type Passage = { from: number; to: number } & (
  { givens: string; solution?: string } | { fault: string }
);

/** The digit that a character other than a digit stands for, or 0. */
type DigitFor = (character: string) => number;

interface Row {
  line: number;
  cells: string;
  /** Dashes or bare separators: an empty row, or only a line between rows. */
  doubtful: boolean;
}

const EMPTY = /^[.0_*x?·-]$/i;
const RULING = /^[\s|!+,;:=[\]"'`\u2500-\u257f]$/;
const COMMENT = /(#|\/\/).*/;
const CAPTION = /^\W{0,20}(grid|puzzles?|sudokus?|quizzes)[\s\d]{0,20}(\W{1,9}solutions?)?\W*$/i;
const LONGEST_LINE = 2000;

const isWhole = (cells = ""): boolean => isSize(Math.sqrt(cells.length));

function cellsIn(text: string, digitFor: DigitFor): string | undefined {
  let cells = "";
  for (const character of graphemesOf(text)) {
    const digit = /^[1-9]$/.test(character) ? character : digitFor(character);
    if (digit || EMPTY.test(character)) cells += digit || ".";
    else if (!RULING.test(character)) return undefined;
  }
  return cells;
}

/** A spreadsheet leaves an empty cell empty, so there the separators count. */
function cellsBetweenSeparators(line: string, digitFor: DigitFor): string | undefined {
  const fields = line
    .split(/[\t,;]/)
    .map((field) => cellsIn(field.replace(/(?<=^\d)\.0$/, ""), digitFor));
  if (fields.some((field) => field === undefined || field.length > 1)) return undefined;
  const width = SIZES.findLast((size) => size <= fields.length);
  if (!width || fields.slice(width).some(Boolean)) return undefined;
  return fields
    .slice(0, width)
    .map((field) => field || ".")
    .join("");
}

function gridAt(from: number, to: number, givens: string, solution?: string): Passage {
  if (givensField.safeParse(givens).success) return { from, to, givens, solution };
  const size = Math.sqrt(givens.length);
  return { from, to, fault: `A grid of ${givens.length} cells takes the digits up to ${size}.` };
}

/** The grids that are written in one piece, among a line's names, ratings and solutions. */
function gridsOn(line: string, number: number, digitFor: DigitFor): Passage[] {
  const pieces = [line, ...line.split(/[\s,;|:"]+/)].flatMap((piece) => {
    const cells = piece.length >= 16 && cellsIn(piece, digitFor);
    return cells && isWhole(cells) && /\d/.test(cells) ? cells : [];
  });
  const longest = maxBy(pieces, ({ length }) => length)?.length;
  const grids = [...new Set(pieces)].filter(({ length }) => length === longest);
  const open = grids.filter((cells) => cells.includes("."));
  const solution = open.length === 1 ? grids.find((cells) => !cells.includes(".")) : undefined;
  return (open.length > 0 ? open : grids).map((cells) => gridAt(number, number, cells, solution));
}

/** Whole grids, if the rows make some. */
function gridsOf(rows: Row[]): Passage[] | undefined {
  const size = rows[0]!.cells.length;
  const firm = rows.filter(({ doubtful }) => !doubtful);
  if (firm.length === 0) return [];
  const whole = [firm, rows].find(({ length }) => length % size === 0);
  return (
    whole &&
    chunk(whole, size).map((grid) =>
      gridAt(grid[0]!.line, grid.at(-1)!.line, grid.map(({ cells }) => cells).join("")),
    )
  );
}

/** Gathers rows into grids. Blank lines may part grids, or only the bands of one. */
class Gatherer {
  readonly passages: Passage[] = [];
  private earlier: Row[] = [];
  private paragraph: Row[] = [];

  addRow(row: Row): void {
    const size = (this.paragraph[0] ?? this.earlier[0] ?? row).cells.length;
    if (size !== row.cells.length && row.doubtful) return;
    if (size !== row.cells.length) this.close();
    this.paragraph.push(row);
  }

  endParagraph(): void {
    const { earlier, paragraph } = this;
    if (paragraph.length === 0) return;
    const firm = [...earlier, ...paragraph].filter(({ doubtful }) => !doubtful);
    if (firm.length > paragraph[0]!.cells.length) this.dropEarlier();
    const rows = [...this.earlier, ...paragraph];
    const grids = gridsOf(rows);
    for (const grid of grids ?? []) this.passages.push(grid);
    [this.earlier, this.paragraph] = [grids ? [] : rows, []];
  }

  add(passage: Passage): void {
    this.close();
    const last = this.passages.at(-1);
    const carriesOn = last && "fault" in last && "fault" in passage && last.fault === passage.fault;
    if (carriesOn) last.to = passage.to;
    else this.passages.push(passage);
  }

  close(): void {
    this.endParagraph();
    this.dropEarlier();
  }

  private dropEarlier(): void {
    const rows = this.earlier.splice(0);
    if (rows.length === 0) return;
    const size = rows[0]!.cells.length;
    const fault = `A grid ${size} cells wide has ${size} rows, but this has ${rows.length}.`;
    this.passages.push({ from: rows[0]!.line, to: rows.at(-1)!.line, fault });
  }
}

const faultIn = (cells?: string): string =>
  cells
    ? `A row has 4, 6 or 9 cells and a grid 16, 36 or 81, but this has ${cells.length}. Write a dot or 0 for each empty cell.`
    : "This is not part of a grid.";

/** Finds the grids in a text: each on one line or several, with or without lines between its boxes. */
export function passagesIn(text: string, digitFor: DigitFor = () => 0): Passage[] {
  const gatherer = new Gatherer();
  for (const [index, written] of text.split(/\r?\n/).entries()) {
    // Normalising also takes apart the "…" that a word processor makes of three dots.
    const [number, line] = [index + 1, written.replace(COMMENT, "").normalize("NFKC")];
    const refuse = (fault: string): void => gatherer.add({ from: number, to: number, fault });
    if (line.length > LONGEST_LINE) {
      refuse("This is too long. Put each grid on a line of its own.");
      continue;
    }
    const grids = gridsOn(line, number, digitFor);
    const cells = cellsBetweenSeparators(line, digitFor) ?? cellsIn(line, digitFor);
    const isBlank = cells !== undefined && !/\d/.test(cells);
    const isRuling = isBlank && /[-=\u2500\u2550]/.test(line);
    if (grids.length > 0) grids.forEach((grid) => gatherer.add(grid));
    else if (cells && isSize(cells.length) && !(isRuling && line.includes("+"))) {
      const doubtful = isRuling || !cellsIn(line, digitFor);
      gatherer.addRow({ line: number, cells, doubtful });
    } else if (isRuling) continue;
    else if (cells === "") gatherer.endParagraph();
    else if (CAPTION.test(line)) gatherer.close();
    else refuse(faultIn(cells));
  }
  gatherer.close();
  return gatherer.passages;
}

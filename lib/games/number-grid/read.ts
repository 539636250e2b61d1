import {
  type Reader,
  type Reading,
  type Source,
  type Table,
  Unreadable,
} from "@/lib/engine/reader";
import { isIpuz } from "../puzzles/ipuz";
import { readIpuz } from "./ipuz";
import { readGrid, writeGrid } from "./logic/grid";
import { SIZES } from "./logic/shape";
import { solve } from "./logic/solve";
import { faultOf } from "./problems";
import { type Passage, passagesIn } from "./written";

export interface ImportedSudoku {
  kind: "sudoku";
  givens: string;
}

type Found = Passage & { where: string };

function faultIn(givens: string, stated?: string): string | undefined {
  const grid = readGrid(givens);
  const verdict = solve(grid);
  if (stated && verdict.is === "sound" && writeGrid(verdict.solution) !== stated)
    return "The solution that comes with it is not its solution. Check both for a slip.";
  return faultOf(grid, verdict);
}

/** Programs save a player's progress as a second grid, under the puzzle. */
const carriesOn = (givens: string, earlier = ""): boolean =>
  givens !== earlier &&
  givens.length === earlier.length &&
  [...earlier].every((given, cell) => given === "." || given === givens[cell]);

function judge(found: Found[]): Reading<ImportedSudoku> {
  const { items, skipped }: Reading<ImportedSudoku> = { items: [], skipped: [] };
  const whyNot = (passage: Found): string | undefined => {
    if ("fault" in passage) return passage.fault;
    if (passage.to > passage.from && carriesOn(passage.givens, items.at(-1)?.givens))
      return "This is the puzzle above it, with more cells filled in.";
    return faultIn(passage.givens, passage.solution);
  };
  for (const passage of found) {
    const why = whyNot(passage);
    if (why) skipped.push({ where: passage.where, why });
    else if ("givens" in passage) items.push({ kind: "sudoku", givens: passage.givens });
  }
  return { items, skipped };
}

const located = (text: string, unit: string): Found[] =>
  passagesIn(text).map((passage) => {
    const { from, to } = passage;
    return { ...passage, where: from === to ? `${unit} ${from}` : `${unit}s ${from}–${to}` };
  });

/** A sheet as it would be pasted, with the empty rows and cells that a table leaves out. */
function textOf(table: Table): string {
  const rows = table.rows();
  const widest = rows.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const width = SIZES.find((size) => size >= widest) ?? 0;
  const lineOf = (cells: string[]): string =>
    cells.join("\t").replaceAll("\n", " ") + "\t".repeat(Math.max(0, width - cells.length));
  const lines = new Array<string>(rows.at(-1)!.number).fill(lineOf([""]));
  for (const { number, cells } of rows) lines[number - 1] = lineOf(cells);
  return lines.join("\n");
}

async function foundIn(source: Source): Promise<Found[]> {
  if (source.unzipped())
    return (await source.tables()).flatMap((table) => located(textOf(table), `${table.name}, row`));
  const text = source.text();
  if (isIpuz(text)) return [{ ...readIpuz(text), from: 1, to: 1, where: "The puzzle" }];
  return located(text, "Line");
}

export const read: Reader<ImportedSudoku> = async (source) => {
  const found = await foundIn(source);
  if (found.some((passage) => "givens" in passage)) return judge(found);
  const [first] = judge(found).skipped;
  throw new Unreadable(`This holds no sudoku.${first ? ` ${first.where}: ${first.why}` : ""}`);
};

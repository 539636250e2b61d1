export interface Row {
  /** As a spreadsheet or a text editor counts, from 1. */
  number: number;
  /** Trimmed, as a person sees them, and without empty cells at the end. */
  cells: string[];
}

/** One way to see a file as rows: a sheet of a workbook, or text cut at one separator. */
export interface Table {
  name: string;
  /** Absent for a sheet. */
  separator?: string;
  /** Empty rows are left out. */
  rows(): Row[];
}

/** A file or a paste. Its name plays no part, since people rename files. */
export interface Source {
  bytes: Uint8Array;
  /** Decoded, with `\n` between lines. */
  text(): string;
  /** The files inside, by name, if it is a zip archive. A workbook is one. */
  unzipped(): Record<string, Uint8Array> | undefined;
  /** A workbook's sheets that hold something, or a text at each of its separators, the likeliest first. */
  tables(): Promise<[Table, ...Table[]]>;
}

/** Something about the file that a person can say, such as what a column holds. */
export interface Decision {
  id: string;
  label: string;
  /** A few values from the file, to decide by. */
  sample?: string[];
  options: { value: string; label: string }[];
  /** What was used. Absent while it is open. */
  value?: string;
}

/** What a person has said, by the ID of each decision. */
export type Decided = Record<string, string | undefined>;

export interface Skipped {
  where: string;
  why: string;
}

export interface Reading<Item = unknown> {
  items: Item[];
  skipped: Skipped[];
  decisions?: Decision[];
  /** Why the file can be read in two ways. Nothing is imported until decisions have settled it. */
  doubt?: string;
}

/** Refuses a whole file. Its message names the cause, and is shown as it is. */
export class Unreadable extends Error {
  override name = "Unreadable";
}

export type Reader<Item = unknown> = (
  source: Source,
  decided: Decided,
) => Reading<Item> | Promise<Reading<Item>>;

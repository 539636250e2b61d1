import { z } from "zod";
import { Unreadable } from "@/lib/engine/reader";
import type { Direction } from "../../letter-grid/geometry";
import { parseIpuz, scalar } from "../../puzzles/ipuz";
import { clueText, plainText } from "./markup";
import {
  BLOCKS_SHOWN,
  type Cell,
  checkSize,
  isShade,
  NO_SOLUTION,
  type Sheet,
  type SheetClue,
} from "./sheet";

const text = scalar.nullish().transform((value) => value ?? undefined);

/** The number 0 is an empty cell, while "0" is an answer. */
const answer = z.preprocess((value) => (value === 0 ? undefined : value), text).optional();

const style = z.object({
  shapebg: text,
  barred: text,
  color: text,
  imagebg: text,
  highlight: z.boolean().optional(),
  mark: z.record(z.string(), scalar).optional(),
});

const square = z.object({
  cell: scalar.nullish(),
  value: text,
  style: z.union([z.string(), style]).nullish(),
});

const clue = z.object({
  number: text,
  numbers: z.array(scalar).optional(),
  label: text,
  clue: text,
  enumeration: text,
  continued: z.array(z.object({ direction: text, number: scalar })).optional(),
  cells: z.array(z.tuple([z.int(), z.int()])).optional(),
});

/** Most things may be written in short, as one value in place of an object. */
function orShort<Full>(full: z.ZodType<Full>, key: string): z.ZodType<Full> {
  return z.preprocess((value) => {
    if (Array.isArray(value)) return { number: value[0], clue: value[1] };
    return value && typeof value === "object" ? value : { [key]: value };
  }, full);
}

const file = z.object({
  kind: z.array(z.string()),
  ...{ title: text, author: text, copyright: text, intro: text, notes: text },
  block: scalar.default("#"),
  empty: scalar.default("0"),
  showenumerations: z.boolean().optional(),
  styles: z.record(z.string(), style).default({}),
  dimensions: z.object({ width: z.coerce.number(), height: z.coerce.number() }),
  puzzle: z.array(z.array(orShort(square, "cell"))),
  solution: z.array(z.array(orShort(z.object({ value: answer }), "value"))).nullish(),
  clues: z.record(z.string(), z.array(orShort(clue, "clue"))).default({}),
});

type File = z.output<typeof file>;

function cellOf(
  { block, empty, styles }: File,
  { cell, value, style }: z.output<typeof square>,
  letter?: string,
): Cell {
  if (cell === null) return { gap: "void" };
  if (cell === block || letter === block) return { gap: "block" };
  const look = typeof style === "string" ? styles[style] : style;
  const marks = Object.values(look?.mark ?? {});
  return {
    letter: letter === empty && empty !== "0" ? undefined : (letter ?? value),
    labels: [cell, ...marks, value].flatMap((label) => (label && label !== empty ? label : [])),
    given: Boolean(value) && value === (letter ?? value),
    circle: Boolean(look?.shapebg),
    shaded: look?.highlight || isShade(look?.color),
    decorated: marks.length > 0 || Boolean(look?.imagebg),
    bars: look?.barred?.toUpperCase(),
  };
}

/** A list of clues may carry a caption, as in "Across:Horizontal". */
const directionOf = (list = ""): Direction | undefined =>
  (["across", "down"] as const).find((name) => name === list.split(":")[0]!.toLowerCase());

function cluesOf({ clues, showenumerations }: File, rows: Cell[][]): SheetClue[] {
  const lists = Object.entries(clues);
  // The format counts cells from 1, but several programs count from 0.
  const countsFromZero = lists.some(([, list]) =>
    list.some(({ cells }) => cells?.some((place) => place.includes(0))),
  );
  const first = countsFromZero ? 0 : 1;
  return lists.flatMap(([list, entries]) =>
    entries.map(({ number, numbers, label, clue, enumeration, continued = [], cells }) => {
      const starts = [
        ...(numbers ?? [number]).map((label) => ({ label, direction: directionOf(list) })),
        ...continued.map(({ number, direction = list }) => ({
          label: number,
          direction: directionOf(direction),
        })),
      ];
      const named = starts.map((start) => start.label).join("/");
      return {
        ...clueText(clue),
        number: label?.startsWith(number ?? "") ? label : named,
        enumeration: showenumerations === false ? undefined : enumeration,
        answer: cells?.length
          ? { cells: cells.map(([x, y]) => rows[y - first]?.[x - first]) }
          : { starts },
      };
    }),
  );
}

export function readIpuz(json: string): Sheet {
  const read = parseIpuz(json, { name: "a crossword", kinds: /^crossword(?!\/arrow)/ }, file);
  const { puzzle, solution, intro, notes } = read;
  const { width, height } = read.dimensions;
  checkSize(width, height);
  if (!solution) throw new Unreadable(NO_SOLUTION);
  const fits = (grid: unknown[][]): boolean =>
    grid.length === height && grid.every(({ length }) => length === width);
  if (!fits(puzzle) || !fits(solution))
    throw new Unreadable(`This file is damaged: its grid is not ${width} × ${height}, as it says.`);

  const rows = puzzle.map((squares, row) =>
    squares.map((square, col) => cellOf(read, square, solution[row]![col]!.value)),
  );
  return {
    rows,
    clues: cluesOf(read, rows),
    heading: {
      title: plainText(read.title),
      author: plainText(read.author),
      copyright: plainText(read.copyright),
      notes: [...new Set([intro, notes])].map((part) => plainText(part)).join("\n"),
    },
    skipped: read.kind.some((kind) => kind.includes("diagramless")) ? [BLOCKS_SHOWN] : [],
  };
}

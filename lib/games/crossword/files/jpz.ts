import { attempt, range } from "es-toolkit";
import { XMLParser } from "fast-xml-parser";
import { z } from "zod";
import { Unreadable } from "@/lib/engine/reader";
import { shaped } from "../../puzzles/ipuz";
import { clueText, plainText } from "./markup";
import { type Cell, checkSize, isShade, type Sheet } from "./sheet";

const LISTS = ["cell", "cells", "word", "clues", "clue"];
/** These may hold markup, so they are taken as written. */
const TEXTS = ["clue", "title", "creator", "copyright", "description", "instructions"];

const parser = new XMLParser({
  ignoreAttributes: false,
  ignoreDeclaration: true,
  ignorePiTags: true,
  attributeNamePrefix: "",
  textNodeName: "text",
  alwaysCreateTextNode: true,
  removeNSPrefix: true,
  parseTagValue: false,
  // A file's own entities can be made to grow without end.
  processEntities: false,
  stopNodes: TEXTS.map((name) => `*.${name}`),
  isArray: (name, _path, _isLeaf, isAttribute) => !isAttribute && LISTS.includes(name),
});

const count = z
  .string()
  .regex(/^[1-9]\d{0,5}$/)
  .transform(Number);
const optional = z.string().optional();
const element = z.object({ text: optional }).optional();

/** One coordinate, or a stretch such as "2-6". */
const stretch = z
  .string()
  .regex(/^\d\d?(-\d\d?)?$/)
  .transform((written) => {
    const [from = 0, to = from] = written.split("-").map(Number);
    return from <= to ? range(from, to + 1) : range(from, to - 1, -1);
  })
  .refine(({ length }) => length > 0)
  .optional();
const span = z.object({ x: stretch, y: stretch });

const cell = z.looseObject({
  ...{ x: count, y: count, type: optional, solution: optional, number: optional },
  "background-color": optional,
});

const clue = z.object({
  ...{ text: optional, word: optional, number: optional, format: optional },
  "is-link": optional,
});

const crossword = z.object({
  grid: z.object({ width: count, height: count, cell: z.array(cell) }),
  word: z.array(span.extend({ id: z.string(), cells: z.array(span).default([]) })).default([]),
  clues: z.array(z.object({ clue: z.array(clue).default([]) })).default([]),
});

const puzzle = z.looseObject({
  metadata: z
    .object({ title: element, creator: element, copyright: element, description: element })
    .optional(),
  instructions: element,
  crossword: crossword.optional(),
});

const OTHER_KINDS = ["acrostic", "coded", "sudoku", "kakuro", "word-search"];
const SIDES = { T: "top-bar", R: "right-bar", B: "bottom-bar", L: "left-bar" };

export const isJpz = (text: string): boolean => /^\s*</.test(text);

function cellOf(read: z.output<typeof cell>): Cell {
  if (read.type === "block" || read.type === "void") return { gap: read.type };
  if (read.type === "clue" && !read.solution) return { gap: "block" };
  return {
    letter: plainText(read.solution),
    labels: read.number ? [read.number] : [],
    given: read.hint === "true" || read.type === "clue",
    circle: Boolean(read["background-shape"]),
    shaded: isShade(read["background-color"]),
    decorated: Boolean(read["top-right-number"] ?? read["background-picture"]),
    bars: Object.entries(SIDES)
      .flatMap(([side, bar]) => (read[bar] === "true" ? side : []))
      .join(""),
  };
}

function rowsOf({ width, height, cell }: z.output<typeof crossword>["grid"]): Cell[][] {
  checkSize(width, height);
  const listed = new Map(cell.map((read) => [`${read.x} ${read.y}`, read]));
  if (listed.size < cell.length || cell.some(({ x, y }) => x > width || y > height))
    throw new Unreadable("This file is damaged: a cell is listed twice, or lies outside the grid.");
  return range(1, height + 1).map((y) =>
    range(1, width + 1).map((x) => cellOf(listed.get(`${x} ${y}`) ?? { x, y, type: "void" })),
  );
}

function puzzleIn(xml: string): z.output<typeof puzzle> {
  const [broken, root] = attempt<object, Error>(() => parser.parse(xml.trimStart(), true));
  if (broken) throw new Unreadable("This file is damaged or incomplete: it is not valid XML.");
  const [top] = Object.values(root!);
  return shaped(z.object({ "rectangular-puzzle": puzzle }), top ?? {})["rectangular-puzzle"];
}

/** Crossword Compiler's XML. */
export function readJpz(xml: string): Sheet {
  const { metadata = {}, instructions, crossword, ...others } = puzzleIn(xml);
  if (!crossword) {
    const kind = OTHER_KINDS.find((name) => name in others) ?? "unknown";
    throw new Unreadable(`This puzzle's kind is "${kind}", not a crossword.`);
  }
  const rows = rowsOf(crossword.grid);
  const cellsIn = ({ x = [], y = [] }: z.output<typeof span>): (Cell | undefined)[] =>
    x.length > 1 && y.length > 1
      ? [undefined]
      : y.flatMap((row) => x.map((col) => rows[row - 1]?.[col - 1]));
  const words = new Map(
    crossword.word.map((word) => [word.id, [word, ...word.cells].flatMap(cellsIn)]),
  );
  return {
    rows,
    heading: {
      title: plainText(metadata.title?.text),
      author: plainText(metadata.creator?.text),
      copyright: plainText(metadata.copyright?.text),
      notes: [instructions, metadata.description].map((part) => plainText(part?.text)).join("\n"),
    },
    clues: crossword.clues
      .flatMap(({ clue }) => clue)
      // These only point to the clue of a linked word, which every such word is given anyway.
      .filter((clue) => !clue["is-link"])
      .map(({ text, word = "", number = "", format }) => ({
        ...clueText(text),
        number,
        enumeration: format,
        answer: { cells: words.get(word) ?? [] },
      })),
  };
}

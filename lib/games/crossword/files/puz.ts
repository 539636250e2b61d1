import { chunk, sortBy } from "es-toolkit";
import iconv from "iconv-lite";
import { Unreadable } from "@/lib/engine/reader";
import { BLOCK, runsOf } from "../../letter-grid/geometry";
import { BLOCKS_SHOWN, type Cell, checkSize, NO_SOLUTION, type Sheet } from "./sheet";

const MAGIC = "ACROSS&DOWN\0";
/** Where the header keeps each field. */
const AT = { magic: 2, version: 24, width: 44, height: 45, clues: 46, type: 48, lock: 50, end: 52 };
const DIAGRAMLESS = 0x0400;
const UNSOLVED = 0x0002;
const CIRCLED = 0x80;

const damaged = (cause: string): Unreadable =>
  new Unreadable(`This file is damaged: ${cause}. Save it again from your crossword program.`);

export const isPuz = (bytes: Buffer): boolean => bytes.indexOf(MAGIC) >= AT.magic;

export function checksum(...parts: Uint8Array[]): number {
  let sum = 0;
  for (const part of parts)
    for (const byte of part) sum = ((sum >> 1) + ((sum & 1) << 15) + byte) & 0xffff;
  return sum;
}

/** Hands out a file piece by piece. */
class Tape {
  constructor(public rest: Buffer) {}

  take(length: number): Buffer {
    if (length < 1 || length > this.rest.length) throw damaged("it ends too soon");
    const taken = this.rest.subarray(0, length);
    this.rest = this.rest.subarray(length);
    return taken;
  }

  /** With the zero that ends it. */
  string(): Buffer {
    return this.take(this.rest.indexOf(0) + 1);
  }
}

/** What follows the clues: the rebus and circles, and a solver's own progress. */
function sectionsOn(tape: Tape): Map<string, Buffer> {
  const sections = new Map<string, Buffer>();
  // Downloads often end in a line break or in padding.
  while (/^[A-Z]/.test(tape.rest.toString("latin1", 0, 1))) {
    const head = tape.take(8);
    const name = head.toString("latin1", 0, 4);
    const data = tape.take(head.readUInt16LE(4) + 1).subarray(0, -1);
    if (checksum(data) !== head.readUInt16LE(6)) throw damaged("a section fails its checksum");
    sections.set(name, data);
  }
  return sections;
}

function cellsOf(solution: Buffer, sections: Map<string, Buffer>, encoding: string): Cell[] {
  const table = iconv.decode(sections.get("RTBL") ?? Buffer.alloc(0), encoding);
  const rebuses = new Map(
    table.split(";").map((entry) => [parseInt(entry) + 1, entry.slice(entry.indexOf(":") + 1)]),
  );
  return Array.from(iconv.decode(solution, "win1252"), (letter, cell) => {
    if (letter === "." || letter === ":") return { gap: "block" };
    const rebus = sections.get("GRBS")?.[cell];
    const circle = Boolean((sections.get("GEXT")?.[cell] ?? 0) & CIRCLED);
    return { letter: rebus ? rebuses.get(rebus) : letter, circle };
  });
}

/** Across Lite's binary format. */
export function readPuz(bytes: Buffer): Sheet {
  const tape = new Tape(bytes.subarray(bytes.indexOf(MAGIC) - AT.magic));
  const header = tape.take(AT.end);
  const lock = header.readUInt16LE(AT.lock);
  if (lock & UNSOLVED) throw new Unreadable(NO_SOLUTION);
  if (lock)
    throw new Unreadable("This crossword is locked. Unlock it with its key, and save it again.");
  const [width, height] = [header[AT.width]!, header[AT.height]!];
  checkSize(width, height);

  const [solution, progress] = [tape.take(width * height), tape.take(width * height)];
  const credits = [tape.string(), tape.string(), tape.string()];
  const clues = Array.from({ length: header.readUInt16LE(AT.clues) }, () => tape.string());
  const notes = tape.string();

  const summed = Buffer.concat([
    ...[header.subarray(AT.width), solution, progress],
    ...credits.filter(({ length }) => length > 1),
    ...clues.map((clue) => clue.subarray(0, -1)),
  ]);
  // Notes count from version 1.3 on, but programs do not keep to that.
  if (![checksum(summed), checksum(summed, notes)].includes(header.readUInt16LE(0)))
    throw damaged("it fails its checksum");

  const encoding = header.toString("latin1", AT.version, AT.version + 1) < "2" ? "win1252" : "utf8";
  const textOf = (string: Buffer): string => iconv.decode(string.subarray(0, -1), encoding);
  const cells = cellsOf(solution, sectionsOn(tape), encoding);
  const rows = chunk(cells, width);
  const grid = rows.map((row) => row.map(({ gap }) => (gap ? BLOCK : "")));
  const runs = sortBy(runsOf({ grid }), ["number"]);
  if (runs.length !== clues.length)
    throw damaged(`it has ${clues.length} clues for ${runs.length} words`);

  const [title, author, copyright] = credits.map(textOf);
  return {
    rows,
    heading: { title, author, copyright, notes: textOf(notes) },
    clues: runs.map((run, index) => ({
      number: String(run.number),
      text: textOf(clues[index]!),
      answer: { cells: run.cells.map((cell) => cells[cell]) },
    })),
    skipped: header.readUInt16LE(AT.type) & DIAGRAMLESS ? [BLOCKS_SHOWN] : [],
  };
}

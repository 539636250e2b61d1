import { attempt } from "es-toolkit";
import { type Reader, type Reading, Unreadable } from "@/lib/engine/reader";
import { isIpuz } from "../puzzles/ipuz";
import type { ImportedCrossword } from "./config";
import { assemble } from "./files/assemble";
import { readIpuz } from "./files/ipuz";
import { isJpz, readJpz } from "./files/jpz";
import { isPuz, readPuz } from "./files/puz";
import type { Sheet } from "./files/sheet";

function sheetOf(bytes: Buffer, decode: () => string): Sheet {
  if (isPuz(bytes)) return readPuz(bytes);
  const text = decode();
  if (isIpuz(text)) return readIpuz(text);
  if (isJpz(text)) return readJpz(text);
  throw new Unreadable("This is not a .puz, .ipuz or .jpz file.");
}

function readOne(bytes: Uint8Array, decode: () => string): Reading<ImportedCrossword> {
  const { crossword, skipped } = assemble(sheetOf(Buffer.from(bytes), decode));
  return { items: [crossword], skipped };
}

const readPacked = (bytes: Uint8Array): Reading<ImportedCrossword> =>
  readOne(bytes, () => {
    const [broken, text] = attempt(() => new TextDecoder("utf-8", { fatal: true }).decode(bytes));
    if (broken) throw new Unreadable("This cannot be read inside a zip file. Unzip it first.");
    return text!;
  });

function readNamed([name, bytes]: [string, Uint8Array]): Reading<ImportedCrossword> {
  try {
    const { items, skipped } = readPacked(bytes);
    return {
      items,
      skipped: skipped.map(({ where, why }) => ({ where: `${name}, ${where}`, why })),
    };
  } catch (error) {
    if (error instanceof Unreadable)
      return { items: [], skipped: [{ where: name, why: error.message }] };
    throw error;
  }
}

/** Folders, and what macOS adds to an archive. */
const CLUTTER = /\/$|(^|\/)(\.|__MACOSX\/)/;

/** One crossword, or a zipped folder of them in the order of their names. */
export const read: Reader<ImportedCrossword> = (source) => {
  const unzipped = source.unzipped();
  if (!unzipped) return readOne(source.bytes, source.text);
  const { compare } = new Intl.Collator("en", { numeric: true });
  const files = Object.entries(unzipped)
    .filter(([name]) => !CLUTTER.test(name))
    .sort(([one], [other]) => compare(one, other));
  if (files.length === 1) return readPacked(files[0]![1]);
  const readings = files.map(readNamed);
  if (files.length === 0) throw new Unreadable("This zip file is empty.");
  return {
    items: readings.flatMap(({ items }) => items),
    skipped: readings.flatMap(({ skipped }) => skipped),
  };
};

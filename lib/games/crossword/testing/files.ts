import { sortBy } from "es-toolkit";
import iconv from "iconv-lite";
import { runsOf, spell } from "../../letter-grid/geometry";
import { checksum } from "../files/puz";

// Each writer gives every word the clue "Clue for WORD".

function cluesOf(grid: string[][]) {
  return runsOf({ grid }).map((run) => ({
    ...run,
    text: `Clue for ${spell(run.cells, grid.flat())}`,
  }));
}

const numberAt = (grid: string[][], row: number, col: number) =>
  runsOf({ grid }).find((run) => run.row === row && run.col === col)?.number;

function section(name: string, data: Uint8Array) {
  const head = Buffer.from(`${name}....`);
  head.writeUInt16LE(data.length, 4);
  head.writeUInt16LE(checksum(data), 6);
  return Buffer.concat([head, data, Buffer.of(0)]);
}

/** It takes one rebus at most. */
export function puzOf(
  grid: string[][],
  { title = "", version = "1.3", lock = 0, circled = -1 } = {},
) {
  const encode = (text: string) => iconv.encode(text, version < "2" ? "win1252" : "utf8");
  const cells = grid.flat();
  const clues = sortBy(cluesOf(grid), ["number"]).map(({ text }) => text);
  const header = Buffer.alloc(52);
  header.write("ACROSS&DOWN", 2);
  header.write(version, 24);
  header.set([grid[0]!.length, grid.length, clues.length % 256, clues.length >> 8, 1, 0, lock], 44);
  const solution = cells.map((cell) => (cell === "#" ? "." : cell[0])).join("");
  const grids = encode(solution + solution.replace(/[^.]/g, "-"));
  const summed = encode((title && `${title}\0`) + clues.join(""));
  header.writeUInt16LE(checksum(header.subarray(44), grids, summed));
  const rebus = cells.find(({ length }) => length > 1);
  return Buffer.concat([
    ...[header, grids, encode([title, "", "", ...clues, "", ""].join("\0"))],
    section("GRBS", Buffer.from(cells.map((cell) => (cell === rebus ? 3 : 0)))),
    section("RTBL", encode(rebus ? ` 2:${rebus};` : "")),
    section("GEXT", Buffer.from(cells.map((_, cell) => (cell === circled ? 0x80 : 0)))),
  ]);
}

export function ipuzOf(grid: string[][], changes: object = {}) {
  const list = (wanted: string) =>
    cluesOf(grid).flatMap(({ direction, number, text }) =>
      direction === wanted ? [[number, text]] : [],
    );
  return JSON.stringify({
    version: "http://ipuz.org/v2",
    kind: ["http://ipuz.org/crossword#1"],
    dimensions: { width: grid[0]!.length, height: grid.length },
    puzzle: grid.map((cells, row) =>
      cells.map((cell, col) => (cell === "#" ? cell : (numberAt(grid, row, col) ?? 0))),
    ),
    solution: grid,
    clues: { Across: list("across"), Down: list("down") },
    ...changes,
  });
}

export function jpzOf(grid: string[][], title = "") {
  const cells = grid.flatMap((letters, row) =>
    letters.map((letter, col) => {
      const number = numberAt(grid, row, col);
      const rest = letter === "#" ? 'type="block"' : `solution="${letter}"`;
      return `<cell x="${col + 1}" y="${row + 1}" ${rest}${number ? ` number="${number}"` : ""}/>`;
    }),
  );
  const words = cluesOf(grid).map(({ direction, row, col, cells: { length } }, id) =>
    direction === "across"
      ? `<word id="${id}" x="${col + 1}-${col + length}" y="${row + 1}"/>`
      : `<word id="${id}" x="${col + 1}" y="${row + 1}-${row + length}"/>`,
  );
  const clues = cluesOf(grid).map(
    ({ number, text }, id) => `<clue word="${id}" number="${number}">${text}</clue>`,
  );
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    `<crossword-compiler><rectangular-puzzle><metadata><title>${title}</title></metadata>`,
    `<crossword><grid width="${grid[0]!.length}" height="${grid.length}">`,
    ...[...cells, "</grid>", ...words, "<clues>", ...clues, "</clues>"],
    "</crossword></rectangular-puzzle></crossword-compiler>",
  ].join("\n");
}

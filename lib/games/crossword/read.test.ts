import fc from "fast-check";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { gridOf } from "../letter-grid/example";
import { cellsOf, WAFFLE } from "../letter-grid/testing/grids";
import { fuzz, mangled, readerOf } from "../puzzles/testing/reading";
import { Table } from "../testing/table";
import { checksum } from "./files/puz";
import { read as reader } from "./read";
import { crossword } from "./rules";
import { ipuzOf, jpzOf, puzOf } from "./testing/files";

const read = readerOf(reader);
const zip = (files) =>
  zipSync(
    Object.fromEntries(Object.entries(files).map(([name, file]) => [name, Buffer.from(file)])),
  );
const first = async (file) => (await read(file)).items[0];
const listed = ({ clues }) => clues.map((clue) => `${clue.number} ${clue.direction}: ${clue.text}`);
const problemsOf = (item) => crossword.problems(crossword.config.parse(item), "en");

const REBUS = [
  ["STAR", "T", "S"],
  ["E", "#", "É"],
];
const title = "Crème – “brûlée”";

test.each([
  ["a .puz", puzOf(REBUS, { title })],
  [
    "a .puz with padding",
    Buffer.concat([Buffer.from("mail\n"), puzOf(REBUS, { title }), Buffer.from("\r\n")]),
  ],
  ["an .ipuz", ipuzOf(REBUS, { title })],
  ["a wrapped .ipuz", `ipuz(${ipuzOf(REBUS, { title })})`],
  ["a .jpz", jpzOf(REBUS, title)],
  ["a zipped .jpz", zip({ "a.xml": jpzOf(REBUS, title), "__MACOSX/._a.xml": "x" })],
])("%s gives a crossword that can be solved", async (_, file) => {
  const { items, skipped } = await read(file);
  expect([items.length, skipped]).toEqual([1, []]);
  expect(items[0]).toMatchObject({ kind: "crossword", title, grid: REBUS });
  expect(listed(items[0])).toEqual([
    "1 across: Clue for STARTS",
    "1 down: Clue for STARE",
    "2 down: Clue for SÉ",
  ]);
  expect(problemsOf(items[0])).toEqual([]);
  const table = new Table(crossword, items[0]).move({ type: "enter", cells: cellsOf(REBUS) });
  expect(table.result.solved).toBe(true);
});

describe(".puz", () => {
  test("its checksum turns each sum to the right before adding a byte", () => {
    expect(checksum(Buffer.of(1, 2), Buffer.of(3))).toBe(0x4004);
  });

  test("version 2 is UTF-8, and circles are kept", async () => {
    const item = await first(puzOf(WAFFLE, { title: "Ωμέγα", version: "2.0", circled: 7 }));
    expect(item).toMatchObject({ title: "Ωμέγα", circles: [{ row: 1, col: 2 }] });
  });

  test("no changed letter and no cut goes unnoticed", async () => {
    const file = puzOf(REBUS);
    for (const at of [52, file.indexOf("Clue"), file.indexOf(":STAR") + 1])
      await expect(read(file.with(at, 88))).rejects.toThrow(/checksum/);
    for (const length of [40, 60, file.indexOf("Clue"), file.indexOf("RTBL") + 9])
      await expect(read(file.subarray(0, length))).rejects.toThrow(/ends too soon/);
    await expect(read(file.subarray(0, file.indexOf("RTBL")))).rejects.toThrow(/has no solution/);
  });
});

describe(".ipuz", () => {
  test("bars on any side, named styles, voids and given letters are kept", async () => {
    const item = await first(
      ipuzOf(gridOf("ABC", "DE#"), {
        styles: { ring: { shapebg: "circle" } },
        puzzle: [
          [{ cell: 1, style: { barred: "RL" } }, { cell: 2, style: { barred: "B" } }, 0],
          [{ cell: 3, style: "ring" }, { cell: 0, value: "E" }, null],
        ],
        clues: {
          "Across:Rows": [
            [2, "BC"],
            ["3", "DE"],
          ],
          Down: [{ number: 1, clue: "AD" }],
        },
      }),
    );
    expect(item).toMatchObject({
      barsBefore: [{ row: 0, col: 1 }],
      barsAbove: [{ row: 1, col: 1 }],
      circles: [{ row: 1, col: 0 }],
      givens: [{ row: 1, col: 1 }],
      voids: [{ row: 1, col: 2 }],
    });
    expect(listed(item)).toEqual(["2 across: BC", "3 across: DE", "1 down: AD"]);
  });

  test.each([
    [{ number: 1, continued: [{ direction: "Down", number: 2 }] }],
    [{ number: "1/2" }],
    [
      {
        number: "1/2",
        cells: [
          [1, 1],
          [2, 1],
          [3, 1],
          [3, 1],
          [3, 2],
        ],
      },
    ],
    [
      {
        number: "1/2",
        cells: [
          [0, 0],
          [1, 0],
          [2, 0],
          [2, 0],
          [2, 1],
        ],
      },
    ],
  ])("the later word of the linked clue %j points to it", async (link) => {
    const clues = { Across: [{ ...link, clue: "Both", enumeration: "3 2" }], Down: [[1, "One"]] };
    expect(listed(await first(ipuzOf(REBUS, { clues })))).toEqual([
      "1/2 across: Both (3,2)",
      "1 down: One",
      "2 down: → 1/2",
    ]);
  });

  test("clues without numbers go by order, unless one is missing", async () => {
    const { items, skipped } = await read(ipuzOf(REBUS, { clues: { Across: ["A"], Down: ["B"] } }));
    expect(listed(items[0])).toEqual(["1 across: A", "1 down: ", "2 down: "]);
    expect(skipped.map(({ where }) => where)).toEqual(['Clue "B"', "1 down", "2 down"]);
  });

  test("whatever is left out is named", async () => {
    const { items, skipped } = await read(
      ipuzOf(gridOf("AB"), {
        title: "T".repeat(201),
        puzzle: [[1, { cell: 0, style: { highlight: true } }]],
        clues: {
          Across: [
            [1, "x<sup>2</sup> &amp; y < <blank>"],
            [1, "Again"],
          ],
          Diagonal: [[1, "Aslant"]],
        },
      }),
    );
    expect(listed(items[0])).toEqual(["1 across: x2 & y < <blank>"]);
    expect(skipped.map(({ where, why }) => `${where}: ${why}`)).toEqual([
      "Grid: Shading is not kept. Shaded cells are circled.",
      'Clue 1 "Again": Its word has a clue already.',
      'Clue 1 "Aslant": It is for no word across or down.',
      '"1 across": Italics, pictures and other formatting are not kept.',
      "Title: It is cut short at 200 characters.",
    ]);
  });

  test("a Hebrew grid is read whichever way round it is stored", async () => {
    const grid = gridOf("שלום", "ם###");
    const { puzzle } = JSON.parse(ipuzOf(grid));
    const mirrored = (rows) => rows.map((row) => row.toReversed());
    const asItLooks = ipuzOf(grid, { puzzle: mirrored(puzzle), solution: mirrored(grid) });
    expect(await read(asItLooks)).toEqual(await read(ipuzOf(grid)));
    expect((await first(asItLooks)).grid).toEqual(grid);
  });
});

test("a .jpz keeps its bars, circles, hints, linked words and the text inside markup", async () => {
  const { items, skipped } = await read(
    jpzOf(gridOf("ABCD", "E###"))
      .replace('solution="B"', '$& right-bar="true" background-shape="circle"')
      .replace('solution="E"', '$& hint="true"')
      .replace('x="1-4" y="1"/>', 'x="1-2" y="1"><cells x="3-4" y="1"/></word>')
      .replace("Clue for ABCD", "<span>Salt &amp; </span><![CDATA[pepper]]>"),
  );
  expect(items[0]).toMatchObject({
    barsBefore: [{ row: 0, col: 2 }],
    circles: [{ row: 0, col: 1 }],
    givens: [{ row: 1, col: 0 }],
  });
  expect(listed(items[0])).toEqual([
    "1 across: Salt & pepper",
    "2 across: → 1",
    "1 down: Clue for AE",
  ]);
  expect(skipped).toEqual([]);
});

test("a zipped folder gives its crosswords by name, and names what it cannot read", async () => {
  const { items, skipped } = await read(
    zip({
      "may/10.ipuz": ipuzOf(WAFFLE, { title: "Tenth" }),
      "may/9.puz": puzOf(WAFFLE, { title: "Ninth" }),
      "may/11.puz": puzOf(WAFFLE, { lock: 4 }),
    }),
  );
  expect(items.map(({ title }) => title)).toEqual(["Ninth", "Tenth"]);
  expect(skipped).toEqual([{ where: "may/11.puz", why: expect.stringContaining("locked") }]);
});

const WIDE = [[..."AB".repeat(26)]];

test.each([
  ["is locked", puzOf(WAFFLE, { lock: 4 })],
  ["holds no solution", puzOf(WAFFLE, { lock: 2 })],
  ["holds no solution", puzOf(gridOf("XX", "XX"))],
  ["holds no solution", ipuzOf(WAFFLE, { solution: undefined })],
  ["holds no solution", jpzOf(WAFFLE).replace(/solution="."/g, "")],
  ["row 1, column 2 has no solution", jpzOf(WAFFLE).replace('solution="P"', "")],
  ["row 1, column 2 has no solution", ipuzOf(WAFFLE).replace('"P"', "0")],
  ["is 52 × 1", puzOf(WIDE)],
  ["is 52 × 1", ipuzOf(WIDE)],
  ["is 52 × 1", jpzOf(WIDE)],
  ["not 5 × 5", ipuzOf(WAFFLE, { solution: WAFFLE.slice(1) })],
  ["not valid JSON", ipuzOf(WAFFLE).slice(0, -9)],
  ["not valid XML", jpzOf(WAFFLE).slice(0, -99)],
  ['"puzzle" is missing', ipuzOf(WAFFLE, { puzzle: undefined })],
  ['kind is "sudoku"', ipuzOf(WAFFLE, { kind: ["http://ipuz.org/sudoku#1"] })],
  ['kind is "acrostic"', jpzOf(WAFFLE).replaceAll("crossword>", "acrostic>")],
  ["not a .puz, .ipuz or .jpz", "Dear editor"],
])("a refusal says: %s", async (cause, file) => {
  await expect(read(file)).rejects.toThrow(cause);
});

test("a mangled file is refused, or gives a crossword that can be stored and checked", () =>
  fuzz(
    read,
    fc.oneof(
      mangled([ipuzOf(REBUS, { title }), jpzOf(REBUS, title)]),
      mangled([puzOf(REBUS), zip({ a: jpzOf(REBUS), b: puzOf(WAFFLE) })]),
    ),
    (item) => {
      expect(problemsOf(item)).toBeInstanceOf(Array);
      expect(JSON.stringify(item)).not.toMatch(/(?<!\\)\\u(0000|d)/);
    },
  ));

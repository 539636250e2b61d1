import { range } from "es-toolkit";
import { clueFor } from "@/lib/games/crossword/clues";
import { runsOf } from "@/lib/games/letter-grid/geometry";
import { command } from "@/lib/testing/server";

type Document = Record<string, unknown> & { kind: string };

/** The example with one of its lists repeated, under new IDs, to this length. */
function lengthened(example: Document, list: string, length: number): Document {
  const items = example[list] as object[];
  return {
    ...example,
    [list]: range(length).map((index) => ({ ...items[index % items.length], id: `item-${index}` })),
  };
}

function sundayCrossword(): Document {
  const letter = (row: number, col: number): string =>
    String.fromCharCode(65 + ((row * 7 + col * 3) % 26));
  const grid = range(21).map((row) =>
    range(21).map((col) => ((row + 2 * col) % 7 === 3 ? "#" : letter(row, col))),
  );
  return {
    kind: "crossword",
    grid,
    clues: runsOf({ grid }).map((run) => clueFor(run, "A clue of about the usual length")),
  };
}

const generated = (...args: string[]): Document =>
  JSON.parse(command(["generate", ...args, "--seed", "bench"]).stdout);

const pool = (example: Document): [string, Document] => [
  "10,000 questions",
  lengthened(example, "questions", 10_000),
];

/** A large game of each kind whose size can vary, made from its example. */
export const LARGE: Record<string, (example: Document) => [size: string, game: Document]> = {
  "knowledge-quiz": pool,
  "prize-quiz": pool,
  "outcome-quiz": pool,
  "self-paced-quiz": pool,
  prediction: (example) => ["100 questions", lengthened(example, "questions", 100)],
  memory: (example) => ["12 × 8", { ...example, deck: "12x8" }],
  wheel: (example) => ["12 slices", lengthened(example, "slices", 12)],
  crossword: () => ["21 × 21", sundayCrossword()],
  codeword: () => ["15 × 15", generated("codeword", "--size", "15")],
  jigsaw: (example) => ["150 pieces", { ...example, columns: 15, rows: 10 }],
};

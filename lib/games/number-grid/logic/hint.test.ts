import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { groupsOf, optionsOf, solutionsOf } from "../testing/checker";
import { DIFFICULTIES } from "./difficulty";
import { readGrid, writeGrid } from "./grid";
import { hintFor } from "./hint";
import { makePuzzle } from "./make-puzzle";

/** Checks that each sentence of a hint is true, given only the grid and the sentences before it. */
function follow({ reasons }, givens) {
  const groups = groupsOf(givens);
  const options = optionsOf(givens).map((set) => [...set].map(Number));
  for (const { technique, cells, digits, unit, crossing } of reasons) {
    const cellsOf = ({ kind, index }) => groups[kind][index];
    const keep = (within, kept) => within.forEach((at) => (options[at] = options[at].filter(kept)));
    const strikeElsewhere = (where) =>
      keep(
        cellsOf(where).filter((at) => !cells.includes(at)),
        (digit) => !digits.includes(digit),
      );

    if (["hiddenSingle", "hiddenPair", "locked"].includes(technique)) {
      const places = cellsOf(unit).filter((at) => options[at].some((one) => digits.includes(one)));
      expect(technique === "locked" ? cellsOf(crossing) : cells).toEqual(
        expect.arrayContaining(places),
      );
    } else for (const at of cells) expect(options[at]).toEqual(digits);

    if (technique === "locked") strikeElsewhere(crossing);
    if (technique === "nakedPair") strikeElsewhere(unit);
    if (technique === "hiddenPair") keep(cells, (digit) => digits.includes(digit));
  }
}

const TECHNIQUES = {
  easy: ["nakedSingle"],
  medium: ["hiddenSingle", "nakedSingle"],
  hard: ["hiddenPair", "hiddenSingle", "locked", "nakedPair", "nakedSingle"],
  expert: ["hiddenPair", "hiddenSingle", "locked", "nakedPair", "nakedSingle", "trial"],
};

test.each(DIFFICULTIES)(
  "true hints lead through %s puzzles, with that grade's reasoning",
  (difficulty) => {
    const random = seededRandom("hints");
    const used = new Set();
    for (let count = 0; count < 20; count++) {
      const grid = makePuzzle(9, difficulty, random);
      const solution = readGrid(solutionsOf(writeGrid(grid))[0]);
      for (let hint; (hint = hintFor(grid, solution)); grid[hint.cell] = solution[hint.cell]) {
        expect(grid[hint.cell]).toBe(0);
        expect(hint.reasons.at(-1).digits).toContain(solution[hint.cell]);
        follow(hint, writeGrid(grid));
        for (const { technique } of hint.reasons) used.add(technique);
      }
      expect(grid).toEqual(solution);
    }
    expect([...used].sort()).toEqual(TECHNIQUES[difficulty]);
  },
);

import { describe, expect, test } from "vitest";
import { z } from "zod";
import { Table } from "../testing/table";
import { hintMove } from "./moves";
import { definePuzzle } from "./puzzle";
import { contestFields, scoringFields } from "./settings";
import { puzzleTexts } from "./texts";

const MINUTE = 60_000;
const STEP = { type: "step" };

/** Solved in two steps. */
const steps = definePuzzle({
  kind: "steps",
  config: z.strictObject({ kind: z.literal("steps"), ...scoringFields, ...contestFields }),
  texts: puzzleTexts,
  moves: [z.strictObject({ type: z.literal("step") }), hintMove],
  help: ["hint"],
  traits: ({ points }) => ({ maxScore: 2 * points }),
  start: () => ({ taken: 0 }),
  play: (_, { taken }, { type }) => ({ taken: taken + Number(type === "step") }),
  mark: ({ points }, { taken }) => ({ points: taken * points, complete: taken === 2 }),
  show: (_, { taken }) => ({ taken }),
  solution: () => ({ taken: 2 }),
});

const puzzle = (settings) => new Table(steps, { kind: "steps", ...settings });

test("the bonus counts unused whole minutes of the target", () => {
  const scoreAt = (ms, settings) => puzzle(settings).wait(ms).move(STEP).move(STEP).result.score;
  expect([scoreAt(5 * MINUTE), scoreAt(5 * MINUTE + 1000)]).toEqual([120, 110]);
  expect([scoreAt(20 * MINUTE), scoreAt(0, { targetMinutes: 0 })]).toEqual([20, 20]);
});

test("submitting part of a puzzle earns its points and no bonus", () => {
  const { result } = puzzle().move(STEP).wait(500).move({ type: "submit" });
  expect(result).toEqual({ score: 10, solved: false, timeMs: 500 });
});

test("a pause stops the clock, hides the board and takes no move", () => {
  const table = puzzle().wait(1000).move({ type: "pause" }).wait(MINUTE);
  expect(table.view).not.toHaveProperty("taken");
  expect(table.tryMove(STEP).reason).toBe("paused");
  table.move({ type: "resume" }).wait(500).move({ type: "resume" }).move(STEP).move(STEP);
  expect(table.result.timeMs).toBe(1500);
});

test("a setting that the kind lacks is refused", () => {
  expect(() => puzzle({ revealPenalty: 1 })).toThrow(/revealPenalty/);
});

describe("a contest", () => {
  test("gives no help and no pause", () => {
    const table = puzzle({ contest: true });
    for (const type of ["hint", "pause"]) expect(table.tryMove({ type }).reason).toBe("contest");
    expect(steps.traits(table.config)).toMatchObject({
      contest: true,
      allowsHelp: false,
      maxScore: 170,
    });
  });

  test("waits for Submit, is timed to it, and never tells how it ended", () => {
    const table = puzzle({ contest: true }).move(STEP).move(STEP);
    expect(table.over).toBe(false);
    table.wait(5 * MINUTE).move({ type: "submit" });
    expect(table.result).toMatchObject({ score: 120, solved: true });
    expect(table.view.ending).toBeUndefined();
  });

  test("is practised in the archive with help, beside its solution", () => {
    const table = puzzle({ contest: true });
    const practice = steps.archive.practice(table.config);
    expect(steps.traits(practice).allowsHelp).toBe(true);
    const solved = steps.archive.solved(practice, table.world());
    expect(steps.view(practice, solved, table.world()).taken).toBe(2);
  });
});

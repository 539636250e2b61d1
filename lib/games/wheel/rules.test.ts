import { countBy, mapValues, range } from "es-toolkit";
import { describe, expect, test } from "vitest";
import { Table } from "../testing/table";
import { wheel } from "./rules";

const SPIN = { type: "spin" };
const SPINS = 4000;

const documentOf = (weights) => ({
  kind: "wheel",
  slices: Object.entries(weights).map(([id, weight]) => ({ id, label: `A ${id}`, weight })),
});

/** How often each slice comes up, to the nearest 5%. */
function percentages(weights, stock) {
  const outcomes = range(SPINS).map(
    (seed) => new Table(wheel, documentOf(weights), { seed, stock }).move(SPIN).result.outcome,
  );
  return mapValues(countBy(outcomes, String), (count) => 5 * Math.round((count / SPINS) * 20));
}

describe("the draw", () => {
  test("a slice's chance is its share of the weights, and one of weight 0 never comes up", () => {
    expect(percentages({ hat: 0.5, car: 0, pen: 1.5, none: 3 })).toEqual({
      hat: 10,
      pen: 30,
      none: 60,
    });
  });

  test("the weight of a prize that cannot be won goes to the slices without a prize alone", () => {
    expect(percentages({ hat: 4, pen: 2, miss: 3, none: 1 }, { hat: false, pen: true })).toEqual({
      pen: 20,
      miss: 60,
      none: 20,
    });
  });

  test("slices of weight 0 without a prize share what is out of stock, and nothing else", () => {
    const weights = { hat: 1, pen: 1, miss: 0, none: 0 };
    expect(percentages(weights, { hat: true, pen: true })).toEqual({ hat: 50, pen: 50 });
    expect(percentages(weights, { hat: false, pen: true })).toEqual({
      pen: 50,
      miss: 25,
      none: 25,
    });
  });

  test("a slice may be named like a property of every object", () => {
    const table = new Table(wheel, documentOf({ hat: 1, toString: 0 }), { stock: { hat: false } });
    expect(table.move(SPIN).result.outcome).toBe("toString");
  });

  test("a spin is refused sooner than land on a prize that cannot be won", () => {
    const stock = { hat: false, pen: false };
    const table = new Table(wheel, documentOf({ hat: 1, pen: 1 }), { stock });
    expect([table.tryMove(SPIN).refused, table.over]).toEqual(["illegal-move", false]);
  });
});

describe("an attempt", () => {
  const table = () => new Table(wheel, documentOf({ hat: 0, none: 1 }));

  test("one spin finishes it, with the slice as its outcome", () => {
    const spun = table().wait(1500).move(SPIN);
    expect([spun.over, spun.view.landed]).toEqual([true, 1]);
    expect(spun.result).toEqual({ outcome: "none", timeMs: 1500 });
  });

  test("it has no outcome when it is closed without a spin", () => {
    const unspun = table();
    unspun.state = wheel.close(unspun.config, unspun.state, unspun.world());
    expect([unspun.over, unspun.result.outcome, unspun.view.landed]).toEqual([
      true,
      undefined,
      undefined,
    ]);
  });

  test("its view tells neither the weights nor the stock", () => {
    const other = new Table(wheel, documentOf({ hat: 9, none: 2 }), { stock: { hat: false } });
    expect(other.view).toEqual(table().view);
  });
});

test("the launch check wants two slices, some weight and every label", () => {
  const paths = (slices) =>
    wheel
      .problems(wheel.config.parse({ kind: "wheel", slices }))
      .map(({ path, warning }) => (warning ? `${path}?` : path));
  expect(paths([{ label: "Hat" }])).toEqual(["slices"]);
  expect(paths(documentOf({ hat: 0, none: 0 }).slices)).toEqual(["slices"]);
  expect(paths([{ label: " " }, { label: "x".repeat(33) }])).toEqual([
    "slices.0.label",
    "slices.1.label?",
  ]);
});

import { countBy } from "es-toolkit";
import fc from "fast-check";
import { expect, test } from "vitest";
import { roughly } from "./count";
import { daysOf, histogram } from "./figures";

test("rounded scores fall into the same bars as the exact ones", () => {
  fc.assert(
    fc.property(fc.array(fc.nat(20_000), { minLength: 1 }), (scores) => {
      const bars = histogram(new Map(Object.entries(countBy(scores, roughly))));
      expect(bars.map(({ plays }) => plays)).toEqual(
        bars.map(({ from, to }) => scores.filter((score) => score >= from && score <= to).length),
      );
      expect(bars.at(-1).to).toBeGreaterThanOrEqual(Math.max(...scores));
    }),
  );
});

test("quiet days are listed too", () => {
  expect(
    daysOf(
      new Map([
        ["2028-03-01", 1],
        ["2028-02-28", 1],
      ]),
    ),
  ).toEqual(["2028-02-28", "2028-02-29", "2028-03-01"]);
  expect(daysOf(new Map())).toEqual([]);
});

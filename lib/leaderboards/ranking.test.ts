import fc from "fast-check";
import { expect, test } from "vitest";
import { byRank, Ranking } from "./ranking";

test("after any updates, one at a time or merged, ranks are those of the full sorted board", () => {
  const update = fc.record({
    entrantId: fc.nat(600),
    score: fc.option(fc.nat(5)),
    tries: fc.nat(1),
    timeMs: fc.nat(2),
  });
  const batch = fc.uniqueArray(update, {
    selector: ({ entrantId }) => entrantId,
    maxLength: 300,
    size: "max",
  });
  fc.assert(
    fc.property(fc.array(batch, { maxLength: 4 }), (batches) => {
      const ranking = new Ranking();
      for (const updates of batches) ranking.apply(updates);
      const latest = new Map(batches.flat().map((entry) => [entry.entrantId, entry]));
      const expected = [...latest.values()]
        .filter(({ score }) => score !== null)
        .sort(byRank)
        .map((entry, index) => ({ ...entry, rank: index + 1 }));
      expect(ranking.top(1000)).toEqual(expected);
      expect(expected.map(({ entrantId }) => ranking.placeOf(entrantId))).toEqual(expected);
    }),
  );
});

import fc from "fast-check";
import { expect, test } from "vitest";
import { seededRandom } from "@/lib/engine/random";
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

test("a board of many shelves ranks and pages as a sorted list does, while players come and go", () => {
  const random = seededRandom("ranking");
  const [ranking, standing] = [new Ranking(), new Map()];
  for (let step = 0; step < 30_000; step++) {
    const update = {
      entrantId: random.int(8000),
      score: step > 20_000 && random.int(2) ? null : random.int(50),
      tries: 0,
      timeMs: 0,
    };
    ranking.apply([update]);
    standing.set(update.entrantId, update);
  }
  const sorted = [...standing.values()]
    .filter(({ score }) => score !== null)
    .sort(byRank)
    .map((entry, index) => ({ ...entry, rank: index + 1 }));
  expect([ranking.size, ranking.top(1500, 700)]).toEqual([sorted.length, sorted.slice(700, 2200)]);
  expect(sorted.map(({ entrantId }) => ranking.placeOf(entrantId))).toEqual(sorted);
});

import { expect, test } from "vitest";
import { batched } from "./batch";

test("items share a call unless they share a key, and a bad one fails alone", async () => {
  const calls = [];
  const write = batched(
    async (items) => {
      calls.push(items.join());
      if (items.includes("bad")) throw new Error("No.");
      return items.map((item) => item.toUpperCase());
    },
    (item) => item[0],
  );
  const outcomes = await Promise.allSettled(["a1", "bad", "a2", "c"].map(write));
  expect(outcomes.map(({ value }) => value)).toEqual(["A1", undefined, "A2", "C"]);
  expect(calls).toEqual(["a1,bad,c", "a1", "bad", "c", "a2"]);
});

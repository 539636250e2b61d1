import { expect, test } from "vitest";
import { readPasted } from "./paste";

const keyOf = (text) =>
  readPasted(text).questions.map(({ text, options }) => [
    text,
    ...options.map((option) => [option.text, Boolean(option.correct)]),
  ]);

test("a star on either side marks a right option, whatever the line endings and spacing", () => {
  const clean = keyOf("2 * 3?\n5\n*6\n\nA sign for times?\n*\n*x");
  expect(clean).toEqual([
    ["2 * 3?", ["5", false], ["6", true]],
    ["A sign for times?", ["*", false], ["x", true]],
  ]);
  expect(keyOf("\r\n 2 * 3? \r\n5\r\n6 *\r\n \r\n\r\nA sign for times?\r\n*\r\n* x\r\n")).toEqual(
    clean,
  );
});

test("a list that could be misread says why", () => {
  expect(readPasted("Alone?").problem).toMatch(/two options/);
  expect(readPasted("Bullets?\n* one\n* two").problem).toMatch(/Every option/);
});

import { describe, expect, test } from "vitest";
import { afterKey, turn } from "./cursor";
import { gridOf } from "./example";
import { keystrokeBetween } from "./keystrokes";
import { planOf } from "./plan";
import { WAFFLE } from "./testing/grids";

describe("the cursor", () => {
  const plan = planOf({ grid: WAFFLE });
  const across = (cell) => ({ cell, direction: "across" });
  const down = (cell) => ({ cell, direction: "down" });

  test("an arrow across the word turns before it moves", () => {
    expect(afterKey(plan, across(0), "ArrowDown")).toEqual(down(0));
    expect(afterKey(plan, down(0), "ArrowDown")).toEqual(down(5));
  });

  test("an arrow jumps blocks and stops at the edge", () => {
    expect(afterKey(plan, down(5), "ArrowRight")).toEqual(down(7));
    expect(afterKey(plan, across(4), "ArrowRight")).toEqual(across(4));
  });

  test("it does not turn where no word crosses", () => {
    expect([turn(plan, across(0)), turn(plan, across(1))]).toEqual([down(0), across(1)]);
  });

  test("the left arrow goes forward in a right-to-left grid", () => {
    expect(afterKey(planOf({ grid: gridOf("كتاب") }), across(0), "ArrowLeft")).toEqual(across(1));
  });
});

const letters = (text, replacesLast = false) => ({ type: "letters", text, replacesLast });

test.each([
  ["a composed word gives only its new letter", "  Hel", "  hell", letters("l")],
  ["a word committed as it stands gives nothing", "  hell", "  hell", undefined],
  ["a shorter text is one backspace", "  hell", "  ", { type: "erase" }],
  ["a dead key waits", "  a", "  a´", undefined],
  ["a dead key's letter comes once", "  a´", "  aé", letters("é")],
  ["a letter that grows replaces itself", " क", " कि", letters("कि", true)],
  ["a correction made with a space is only a space", " teh", " the ", { type: "space" }],
  ["a suggestion is passed over", " teh", " then", undefined],
])("%s", (_, before, after, keystroke) => {
  expect(keystrokeBetween(before, after)).toEqual(keystroke);
});

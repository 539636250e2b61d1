import { expect, test, vi } from "vitest";
import { seededRandom } from "@/lib/engine/random";
import { codeword } from "../codeword/rules";
import { crossword } from "../crossword/rules";
import { krissKrossOf } from "../kriss-kross/riddle";
import { krissKross } from "../kriss-kross/rules";
import { cluelessRules } from "./clueless";
import { WAFFLE } from "./testing/grids";

const read = (extra) => krissKross.config.parse({ kind: "kriss-kross", grid: WAFFLE, ...extra });

test("a grid is proved once, however often it is read, checked and started", () => {
  const riddle = vi.fn(krissKrossOf(read(), "en").riddle);
  const rules = cluelessRules(
    (config) => ({ ...krissKrossOf(config, "en"), riddle }),
    () => ({}),
  );
  for (const points of [10, 20]) {
    expect(rules.problems(read({ points }), "en")).toEqual([]);
    rules.start(read({ points }), { now: 0, language: "en", random: seededRandom("") });
  }
  expect(riddle).toHaveBeenCalledOnce();
  expect(rules.problems(read({ givens: [] }), "en")).toHaveLength(1);
});

test("a sister kind keeps the grid and the settings that it has, but not the givens", () => {
  const { clues, ...kept } = crossword.blank(read({ points: 25, givens: [{ row: 0, col: 1 }] }));
  expect(clues).toHaveLength(6);
  expect(kept).toEqual({ ...read({ points: 25 }), kind: "crossword" });
  expect(codeword.blank({ ...kept, contest: true })).toEqual({ ...kept, kind: "codeword" });
  expect(codeword.blank({ kind: "word-search", grid: WAFFLE }).grid).toEqual([]);
});

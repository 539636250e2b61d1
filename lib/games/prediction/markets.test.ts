import fc from "fast-check";
import { expect, test } from "vitest";
import { LANGUAGES } from "@/lib/texts/catalogue";
import { config, MARKETS } from "./config";
import { marketQuestion, settle } from "./markets";

const event = { home: "Reds", away: "Blues", startsAt: "2030-01-01T15:00:00Z" };
const settled = (result) => MARKETS.map((market) => settle({ market }, result)?.join(" "));

test.each([
  [[2, 1], [0, 1], "home, home-draw home-away, yes, over, 2-1, away, odd"],
  [[0, 0], [0, 0], "draw, home-draw draw-away, no, under, 0-0, draw, even"],
  [[0, 4], [0, 2], "away, home-away draw-away, no, over, other, away, even"],
])("%j, with %j at half-time, settles all seven markets", (score, halfTime, right) => {
  expect(settled({ score, halfTime }).join(", ")).toBe(right);
});

test("a market waits for the score that it is settled on", () => {
  expect(settle({ market: "half-time" }, { score: [1, 0] })).toBeUndefined();
  expect(settled({ halfTime: [1, 0] }).filter(Boolean)).toEqual(["home"]);
});

test("total goals heeds its line, and leaves a total on the line to staff", () => {
  const lines = [2.5, 3, 3.5].map((line) =>
    settle({ market: "total-goals", line }, { score: [2, 1] }),
  );
  expect(lines).toEqual([["over"], undefined, ["under"]]);
});

test("in every language a market makes a valid question, and any score settles it among its options", () => {
  const score = fc.tuple(fc.nat(6), fc.nat(6));
  const [markets, languages] = [fc.constantFrom(...MARKETS), fc.constantFrom(...LANGUAGES)];
  fc.assert(
    fc.property(markets, languages, score, score, (market, language, score, halfTime) => {
      const made = marketQuestion({ market }, event, language);
      const [{ text, options }] = config.parse({ kind: "prediction", questions: [made] }).questions;
      const right = settle({ market }, { score, halfTime });
      expect(options.filter(({ id }) => right.includes(id))).toHaveLength(
        market === "double-chance" ? 2 : 1,
      );
      for (const words of [text, ...options.map((option) => option.text)])
        expect(words).toMatch(/^[^{}]+$/);
    }),
  );
});

test("options name the teams and the line in the campaign's language", () => {
  const texts = (choice) => marketQuestion(choice, event, "de").options.map(({ text }) => text);
  expect(texts({ market: "winner" })).toEqual(["Reds", "Remis", "Blues"]);
  expect(texts({ market: "total-goals", line: 3.5 })).toEqual(["Über 3,5", "Unter 3,5"]);
});

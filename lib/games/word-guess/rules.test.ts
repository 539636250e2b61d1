import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { Table } from "../testing/table";
import { marksFor } from "./marks";
import { wordGuess } from "./rules";
import { squaresOf } from "./share";

const game = (answer, language = "en", settings = {}) =>
  new Table(wordGuess, { kind: "word-guess", answer, ...settings }, { language });
const guess = (word) => ({ type: "guess", word });

function missSixTimes(table) {
  for (let tries = 0; tries < 6; tries++) table.move(guess("light"));
  return table;
}

describe("marks", () => {
  test.each([
    ["ABBEY", "bobby", "present absent correct absent correct"],
    ["CRANE", "eerie", "absent absent present absent correct"],
    ["ERASE", "speed", "present absent present present absent"],
  ])("against %s, %s is %s", (answer, word, marks) => {
    expect(game(answer).move(guess(word)).view.guesses).toEqual([
      { word: word.toUpperCase(), marks: marks.split(" ") },
    ]);
  });

  test("a letter is marked as often as both words have it, and its exact places always are", () => {
    const word = fc.array(fc.constantFrom(..."ABC"), { minLength: 6, maxLength: 6 });
    const count = (letters, letter) => letters.filter((other) => other === letter).length;
    fc.assert(
      fc.property(word, word, (tried, answer) => {
        const marks = marksFor(tried, answer);
        const marked = tried.filter((_, at) => marks[at] !== "absent");
        expect(marks.map((mark) => mark === "correct")).toEqual(
          tried.map((letter, at) => letter === answer[at]),
        );
        for (const letter of "ABC")
          expect(count(marked, letter)).toBe(Math.min(count(tried, letter), count(answer, letter)));
      }),
    );
  });

  test("the squares to share hold no letter", () => {
    const { guesses } = game("ABBEY").move(guess("bobby")).move(guess("abbey")).view;
    expect(squaresOf(guesses)).toBe("🟨⬛🟩⬛🟩\n🟩🟩🟩🟩🟩");
  });
});

describe("tries", () => {
  test("a non-word or a word of another length is refused and costs no try", () => {
    const table = game("ABBEY").wait(4000);
    expect(["QQQQQ", "cat"].map((word) => table.tryMove(guess(word)).reason)).toEqual([
      "unknown",
      "length",
    ]);
    expect(table.move(guess("abbey")).result).toEqual({ solved: true, tries: 1, timeMs: 4000 });
  });

  test("the answer is accepted although the dictionary lacks it", () => {
    expect(game("Zorba").move(guess("zorba")).result.solved).toBe(true);
  });

  test("a language with no dictionary accepts any guess", () => {
    expect(game("playa", "es").move(guess("qqqqq")).result.tries).toBe(1);
  });

  test("six misses end the game, and the answer shows only if staff allow it", () => {
    const table = missSixTimes(game("ABBEY"));
    expect([table.over, table.result.solved, table.view.answer]).toEqual([true, false, undefined]);
    expect(missSixTimes(game("ABBEY", "en", { revealAnswer: true })).view.answer).toBe("ABBEY");
  });

  test("the sixth try can still solve it", () => {
    const table = game("ABBEY");
    for (const word of [...Array(5).fill("light"), "abbey"]) table.move(guess(word));
    expect(table.result).toMatchObject({ solved: true, tries: 6 });
  });
});

describe("letters", () => {
  test.each([
    ["de", "Straße", "strasse", true],
    ["tr", "İZMİR", "izmir", true],
    ["tr", "İZMİR", "IZMIR", false],
    ["es", "niño", "nino", false],
    ["fr", "école", "e\u0301cole", true],
    ["en", "Hip-hop", "hip hop", true],
    ["ar", "مدرسة", "مدرسة", true],
  ])("in %s, %s guessed as %s is solved: %s", (language, answer, word, solved) => {
    const table = game(answer, language);
    expect(wordGuess.problems(table.config, language).filter(({ warning }) => !warning)).toEqual(
      [],
    );
    expect(table.move(guess(word)).result.solved).toBe(solved);
  });

  test("the keyboard does not tell whether the answer has an accent", () => {
    expect(game("école", "fr").view.keyboard).toEqual(game("plage", "fr").view.keyboard);
  });

  test("a borrowed word gets a keyboard that can type it", () => {
    expect(game("café").view.keyboard.join("")).toContain("É");
  });
});

test("the archive shows the answer", () => {
  const table = game("ABBEY");
  table.state = wordGuess.archive.solved(table.config, table.world());
  expect(table.view.guesses.at(-1).word).toBe("ABBEY");
});

test("settings that only other puzzles have are refused", () => {
  for (const setting of [{ points: 10 }, { contest: true }, { targetMinutes: 5 }])
    expect(() => game("ABBEY", "en", setting)).toThrow();
});

test.each([
  ["", /Choose an answer/, undefined],
  ["cat", /"cat" is too short/, undefined],
  ["lighthouse", /"lighthouse" is too long/, undefined],
  ["R2D2", /no key for "2"/, undefined],
  ["Zorba", /not in the dictionary/, true],
])("the launch check on %j says %s", (answer, message, warning) => {
  expect(wordGuess.problems(game(answer).config, "en")).toEqual([
    { path: "answer", message: expect.stringMatching(message), warning },
  ]);
});

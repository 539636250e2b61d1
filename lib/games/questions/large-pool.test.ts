import { describe, expect, test } from "vitest";
import { knowledgeQuiz } from "../knowledge-quiz/rules";
import { outcomeQuiz } from "../outcome-quiz/rules";
import { prizeQuiz } from "../prize-quiz/rules";
import { selfPacedQuiz } from "../self-paced-quiz/rules";
import { yesNoQuestions } from "../testing/questions";
import { Table } from "../testing/table";

function played(game, count) {
  const table = new Table(game, { kind: game.kind, questions: yesNoQuestions(count) });
  for (const question of [0, 1, 2]) table.wait(2000).move({ type: "answer", question, option: 0 });
  return table;
}

const size = (value) => JSON.stringify(value).length;

describe.each([knowledgeQuiz, prizeQuiz, outcomeQuiz, selfPacedQuiz])("$kind", (game) => {
  const [small, large] = [played(game, 120), played(game, 10_000)];

  test("its state, view and answers do not grow with the pool", () => {
    const parts = ({ state, view, config }) => [state, view, game.answers.given(config, state)];
    for (const [index, part] of parts(large).entries())
      expect(size(part)).toBeLessThan(size(parts(small)[index]) * 1.2);
  });

  test("its questions are listed once for all attempts", () => {
    expect(game.answers.questions(large.config)).toBe(game.answers.questions(large.config));
  });
});

import fc from "fast-check";

/** Questions whose first option, "Yes", is right. */
export const yesNoQuestions = (count: number, extra = {}) =>
  Array.from({ length: count }, (_, index) => ({
    id: `q${index + 1}`,
    text: `Question ${index + 1}?`,
    options: [
      { id: "y", text: "Yes", correct: true },
      { id: "n", text: "No" },
    ],
    ...extra,
  }));

/** Questions with their right options anywhere, and with IDs and explanations that a test can search for. */
export const anyQuestions = fc
  .array(fc.record({ options: fc.integer({ min: 2, max: 4 }), right: fc.nat() }), {
    minLength: 1,
    maxLength: 8,
  })
  .map((shapes) =>
    shapes.map(({ options, right }, number) => ({
      id: `hidden-question-${number}`,
      text: `Question ${number}?`,
      explanation: `Because of ${number}.`,
      options: Array.from({ length: options }, (_, index) => ({
        id: `hidden-option-${index}`,
        text: `Option ${index}`,
        correct: index === right % options,
      })),
    })),
  );

/** The same question with its key moved on by one option. */
export const withOtherKey = <Question extends { options: { correct?: boolean }[] }>(
  question: Question,
): Question => ({
  ...question,
  options: question.options.map((option, index) => ({
    ...option,
    correct: question.options.at(index - 1)!.correct,
  })),
});

/** Answers to the question on screen, one of which may not exist, and one to the question after. */
export const answersTo = (question: number) => [
  ...[0, 1, 2, 3].map((option) => ({ type: "answer" as const, question, option })),
  { type: "answer" as const, question: question + 1, option: 0 },
];

/** What `anyQuestions` must keep from the player of a quiz that asks one at a time. */
export const unaskedSecrets = (
  { questions }: { questions: { text: string }[] },
  { asked }: { asked: number[] },
) => [
  "hidden-",
  "Because",
  ...questions.filter((_, position) => !asked.includes(position)).map(({ text }) => text),
];

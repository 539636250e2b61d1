import type { GameConfig, Problem } from "@/lib/engine/game";
import { MAX_OPTIONS, type Question } from "./config";

/** An option that was left empty in the editor is not offered. */
export function offeredOptions<Option extends Question["options"][number]>({
  options,
}: {
  options: Option[];
}): Option[] {
  return options.filter(({ text, image }) => text.trim() || image);
}

export function whyLeftOut(question: Question, needsKey: boolean): string | undefined {
  const options = offeredOptions(question);
  if (question.disabled) return "it is switched off";
  if (!question.text.trim()) return "it has no text";
  if (options.length < 2) return "it has fewer than two options";
  if (needsKey && !options.some(({ correct }) => correct)) return "no option is marked right";
  return undefined;
}

/** The positions in the list of the questions that can be asked. */
export function positionsInPlay(questions: Question[], needsKey: boolean): number[] {
  return questions.flatMap((question, position) =>
    whyLeftOut(question, needsKey) ? [] : [position],
  );
}

export function questionProblems(questions: Question[], needsKey: boolean): Problem[] {
  if (positionsInPlay(questions, needsKey).length === 0) {
    const needs = needsKey ? "text, two options and a right answer" : "text and two options";
    return [
      { path: "questions", message: `There is nothing to play. Add a question with ${needs}.` },
    ];
  }
  return questions.flatMap((question, position) => {
    const why = !question.disabled && whyLeftOut(question, needsKey);
    return why
      ? [
          {
            path: `questions.${position}`,
            message: `Question ${position + 1} is left out: ${why}.`,
            warning: true,
          },
        ]
      : [];
  });
}

/** The questions of the game being replaced, without what only its own kind understands. */
export function keptQuestions(previous?: GameConfig & { questions?: Question[] }): Question[] {
  return (previous?.questions ?? []).map(({ id, text, image, explanation, disabled, options }) => ({
    id,
    text,
    image,
    explanation,
    disabled,
    options: options
      .slice(0, MAX_OPTIONS)
      .map(({ id, text, image, correct }) => ({ id, text, image, correct })),
  }));
}

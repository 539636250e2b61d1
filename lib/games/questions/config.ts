import { z } from "zod";
import { image, listWithIds, longText, permanentId, type Range } from "@/lib/engine/fields";

export const MAX_QUESTIONS = 10_000;
export const MAX_OPTIONS = 12;
/** The time for one question, in a kind that gives each its own. */
export const SECONDS = { min: 3, max: 600, step: 1, default: 20 } satisfies Range;

export const optionFields = {
  id: permanentId,
  text: z.string().max(1000, "Use at most 1,000 characters.").default(""),
  image: image.optional(),
};

export const questionFields = {
  id: permanentId,
  text: longText.default(""),
  image: image.optional(),
  explanation: longText.optional(),
  disabled: z.boolean().optional(),
};

/** A question that has right options. */
export const quizQuestion = z.strictObject({
  ...questionFields,
  cancelled: z.boolean().optional().describe("Counts as right for all who are shown it."),
  options: listWithIds(
    z.strictObject({ ...optionFields, correct: z.boolean().optional() }),
    MAX_OPTIONS,
  ),
});

export type QuizQuestion = z.output<typeof quizQuestion>;

export interface Option {
  id: string;
  text: string;
  image?: string;
  correct?: boolean;
}

/** What the questions of every kind have in common. */
export interface Question {
  id: string;
  text: string;
  image?: string;
  explanation?: string;
  disabled?: boolean;
  options: Option[];
}

const position = z.int().min(0);

export const answerMove = z.strictObject({
  type: z.literal("answer"),
  question: position,
  option: position,
});
export const skipMove = z.strictObject({ type: z.literal("skip"), question: position });

export type AnswerMove = z.output<typeof answerMove>;
export type SkipMove = z.output<typeof skipMove>;

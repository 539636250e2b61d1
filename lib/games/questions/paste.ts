import { newId } from "@/lib/engine/fields";
import { MAX_OPTIONS, type Question } from "./config";

const RIGHT_MARK = /^\*\s*|\s*\*$/g;

/** Questions typed as blocks: the question, then an option to a line, with `*` beside a right one. */
export function readPasted(pasted: string): { questions: Question[]; problem?: string } {
  const blocks = pasted
    .split(/\n\s*\n/)
    .map((block) =>
      block
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    )
    .filter((lines) => lines.length > 0);
  const questions = blocks.map(([text = "", ...options]) => ({
    id: newId(),
    text,
    options: options.map((line) => {
      const bare = line.replace(RIGHT_MARK, "");
      return bare && bare !== line
        ? { id: newId(), text: bare, correct: true }
        : { id: newId(), text: line };
    }),
  }));
  return { questions, problem: questions.map(problemOf).find(Boolean) };
}

function problemOf({ text, options }: Question): string | undefined {
  if (options.length < 2) return `"${text}" needs at least two options, each on its own line.`;
  if (options.length > MAX_OPTIONS)
    return `"${text}" has more than ${MAX_OPTIONS} options. Put an empty line between questions.`;
  if (options.every(({ correct }) => correct))
    return `Every option of "${text}" has a star. Keep it only on the right ones.`;
  return undefined;
}

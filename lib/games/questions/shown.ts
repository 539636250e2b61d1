import type { Option, Question } from "./config";

/** A question as a player sees it: no IDs, and nothing of the key. */
export interface ShownQuestion {
  index: number;
  text: string;
  image?: string;
  options: { text: string; image?: string }[];
}

export function showQuestion(
  { text, image }: Question,
  index: number,
  options: Option[],
): ShownQuestion {
  return { index, text, image, options: options.map(({ text, image }) => ({ text, image })) };
}

/** A question for an example game, whose right option is the one at `right`. */
export function ask(
  text: string,
  options: string[],
  right: number,
): { text: string; options: { text: string; correct?: boolean }[] } {
  return {
    text,
    options: options.map((option, index) =>
      index === right ? { text: option, correct: true } : { text: option },
    ),
  };
}

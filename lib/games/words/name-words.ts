const MOST_NAMED = 5;

/** Quotes words for a message to staff, without letting a long list flood it. */
export function nameWords(words: string[]): string {
  const named = words.slice(0, MOST_NAMED).map((word) => `"${word}"`);
  const others = words.length - named.length;
  return new Intl.ListFormat("en-GB").format(others ? [...named, `${others} more`] : named);
}

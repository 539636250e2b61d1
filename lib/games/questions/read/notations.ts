import { mixedIn, option, type ReadOption } from "./draft";
import { starredOption } from "./starred";

/** The cells of one row. Empty ones keep their places, since an answer counts them. */
export interface Choices {
  options: string[];
  answers: string[];
}

/** The options with the right ones marked, if the row can be read in this way. */
type Marker = (choices: Choices) => ReadOption[] | undefined;

function markedAt(options: string[], places: number[]): ReadOption[] | undefined {
  const right = new Set(places);
  if (right.size === 0 || right.size < places.length || !places.every((place) => options[place]))
    return undefined;
  return options.map((text, place) => option(text, right.has(place)));
}

/** More words than it takes to name every option, so a longer answer is none of these notations. */
const MAX_WORDS = 100;

const wordsOf = (answers: string[]): string[] =>
  answers
    .join()
    .split(/[\s,;|/&+()]+/, MAX_WORDS)
    .map((word) => word.toLowerCase().replace(/^(option|answer|choice)_?|\.0?$/g, ""))
    .filter((word) => word && word !== "and");

const byNumber =
  (first: number): Marker =>
  ({ options, answers }) =>
    markedAt(
      options,
      wordsOf(answers).map((word) => (/^\d+$/.test(word) ? Number(word) - first : -1)),
    );

/** Letters may run together, as in "ACD", but only in order: "bad" is a word. */
const byLetter: Marker = ({ options, answers }) =>
  markedAt(
    options,
    wordsOf(answers).flatMap((word) =>
      /^a?b?c?d?e?f?g?h?i?j?k?l?$/.test(word)
        ? Array.from(word, (letter) => letter.charCodeAt(0) - "a".charCodeAt(0))
        : -1,
    ),
  );

const folded = (text: string): string => text.normalize().toLowerCase().replace(/\s+/g, " ");

function placesOf(options: string[], answer: string): number[] {
  const where = (same: (text: string) => boolean): number[] =>
    options.flatMap((text, place) => (same(text) ? place : []));
  const exact = where((text) => text === answer);
  if (exact.length > 0) return exact;
  const wanted = folded(answer);
  const alike = where((text) => folded(text) === wanted);
  return alike.length === 1 ? alike : [-1];
}

const byText: Marker = ({ options, answers }) =>
  markedAt(
    options,
    answers.filter(Boolean).flatMap((answer) => {
      const whole = placesOf(options, answer);
      if (!whole.includes(-1)) return whole;
      const parts = answer.split(/[,;|\n]/, options.length + 1);
      return parts.flatMap((part) => placesOf(options, part.trim()));
    }),
  );

const byTick: Marker = ({ options, answers }) =>
  answers.length === options.length
    ? markedAt(
        options,
        answers.flatMap((tick, place) =>
          /^(1|x|y|yes|true|✓)$/i.test(tick) ? place : /^(0|n|no|false|)$/i.test(tick) ? [] : -1,
        ),
      )
    : undefined;

const apart: Marker = ({ options, answers }) => {
  const right = answers.filter(Boolean);
  const wrong = options.filter((text) => text && !right.includes(text));
  return right.length > 0 ? mixedIn(right, wrong) : undefined;
};

const byStar: Marker = ({ options }) => {
  const marked = options.map(starredOption);
  return marked.some(({ correct }) => correct) ? marked : undefined;
};

/** The ways in which a sheet can tell its right answers. */
export const NOTATIONS = {
  number: { label: "By number: the first option is 1", mark: byNumber(1) },
  index: { label: "By number: the first option is 0", mark: byNumber(0) },
  letter: { label: "By letter: the first option is A", mark: byLetter },
  text: { label: "By repeating the option's text", mark: byText },
  ticks: { label: "By a yes or no for each option", mark: byTick },
  apart: { label: "As one more option, beside the wrong ones", mark: apart },
  star: { label: "By a star beside the option", mark: byStar },
  first: {
    label: "The first option is always right",
    mark: ({ options }) => markedAt(options, [0]),
  },
  none: {
    label: "There are no right answers",
    mark: ({ options }) => options.map((text) => option(text, false)),
  },
} satisfies Record<string, { label: string; mark: Marker }>;

export type Notation = keyof typeof NOTATIONS;

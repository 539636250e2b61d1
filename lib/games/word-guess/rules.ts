import { type Problem, refuse } from "@/lib/engine/game";
import type { Language } from "@/lib/texts/catalogue";
import { lettersOf } from "../puzzles/letters";
import { perLanguage } from "../puzzles/per-language";
import { definePuzzle } from "../puzzles/puzzle";
import { isWord } from "../words/dictionary";
import { type GuessMove, guessMove } from "../words/fields";
import { hasDictionary } from "../words/has-dictionary";
import { alphabetOf, keyboardFor } from "../words/keyboards";
import { nameWords } from "../words/name-words";
import { type Config, config, isAnswerLength, LENGTH, TRIES } from "./config";
import { type MarkedGuess, marksFor } from "./marks";
import { texts } from "./texts";

export type Move = GuessMove;

export interface Progress {
  /** The letters of each guess. */
  guesses: string[][];
}

export interface Shown {
  length: number;
  tries: number;
  keyboard: string[];
  guesses: MarkedGuess[];
  /** Only after a miss, and only with `revealAnswer`. */
  answer?: string;
}

const answerOf = perLanguage(({ answer }: Config, language) => {
  const letters = lettersOf(answer, language);
  return { letters, word: letters.join(""), keyboard: keyboardFor(letters, language) };
});

const isSolved = (game: Config, { guesses }: Progress, language: Language): boolean =>
  guesses.at(-1)?.join("") === answerOf(game, language).word;

function answerProblem(game: Config, language: Language): Omit<Problem, "path"> | undefined {
  const { letters, word, keyboard } = answerOf(game, language);
  const range = `${LENGTH.min} to ${LENGTH.max} letters`;
  if (!word) return { message: `Choose an answer of ${range}.` };
  if (!isAnswerLength(letters.length))
    return {
      message: `"${game.answer}" is too ${letters.length < LENGTH.min ? "short" : "long"}. Use ${range}.`,
    };

  const foreign = [...new Set(letters)].filter((letter) => !alphabetOf(language).includes(letter));
  const noKey = `The campaign's keyboard has no key for ${nameWords(foreign)}`;
  if (!keyboard) return { message: `${noKey}. Choose another word.` };
  if (foreign.length)
    return { message: `${noKey}, so players get another language's keyboard.`, warning: true };
  if (hasDictionary(language) && !isWord(word))
    return {
      message: `"${game.answer}" is not in the dictionary. It is accepted all the same, but may be hard to guess.`,
      warning: true,
    };
  return undefined;
}

export const wordGuess = definePuzzle<Config, Progress, Move, Shown>({
  kind: "word-guess",
  title: "Word guess",
  summary: "Six tries at a secret word. Each guess shows which letters are right.",
  config,
  texts,
  moves: [guessMove],
  help: [],
  // A player who has been shown the answer can come back and give it.
  traits: ({ revealAnswer }) => ({ allowsHelp: revealAnswer }),

  problems(game, language) {
    const problem = answerProblem(game, language);
    return problem ? [{ path: "answer", ...problem }] : [];
  },

  howToPlay: () => [
    { key: "guess.howTo.tries", values: { tries: TRIES } },
    { key: "guess.howTo.marks" },
    { key: "guess.howTo.rank" },
  ],

  start: () => ({ guesses: [] }),

  play(game, { guesses }, move, { language }) {
    const answer = answerOf(game, language);
    const letters = lettersOf(move.word, language);
    const word = letters.join("");
    if (letters.length !== answer.letters.length)
      return refuse(`A guess has ${answer.letters.length} letters.`, "length");
    if (word !== answer.word && hasDictionary(language) && !isWord(word))
      return refuse("That word is not in the dictionary.", "unknown");
    return { guesses: [...guesses, letters] };
  },

  mark(game, progress, language) {
    const [complete, tries] = [isSolved(game, progress, language), progress.guesses.length];
    return { complete, tries, lost: !complete && tries >= TRIES };
  },

  show(game, progress, { language, over }) {
    const { letters, word, keyboard = [] } = answerOf(game, language);
    const missed = over && !isSolved(game, progress, language);
    return {
      length: letters.length,
      tries: TRIES,
      keyboard,
      guesses: progress.guesses.map((guess) => ({
        word: guess.join(""),
        marks: marksFor(guess, letters),
      })),
      answer: missed && game.revealAnswer ? word : undefined,
    };
  },

  solution: (game, { language }) => ({ guesses: [answerOf(game, language).letters] }),
});

/** How many words a generated flower has. */
export const LEVELS = {
  easy: { min: 10, max: 19 },
  medium: { min: 20, max: 34 },
  hard: { min: 35, max: 60 },
};

export type Level = keyof typeof LEVELS;

export const levelOf = (words: number): Level =>
  words <= LEVELS.easy.max ? "easy" : words <= LEVELS.medium.max ? "medium" : "hard";

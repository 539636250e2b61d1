/** What a player has put in a cell: nothing, a digit such as "5", or pencil marks such as "(159)". */
export type Content = string;

export const digitOf = (content: Content): number => Number(content) || 0;

export const marksOf = (content: Content): number[] =>
  content.startsWith("(") ? Array.from(content.slice(1, -1), Number) : [];

export const pencilled = (marks: number[]): Content =>
  marks.length > 0 ? `(${[...new Set(marks)].sort().join("")})` : "";

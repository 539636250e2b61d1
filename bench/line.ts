/** A line of the table. Machines differ, so each figure is also given as a ratio within its own run. */
export type Line = [what: string, figure: string, ratio?: string];

export const whole = (figure: number): string => Math.round(figure).toLocaleString("en");

export const share = (figure: number, of: number, name: string): string =>
  `${(figure / of).toFixed(2)} × ${name}`;

/** The same work on a small input and on a large one. */
export const smallAndLarge = (
  what: string,
  [small = 0, large = 0]: number[],
  unit: string,
): Line => [
  what,
  `${small.toFixed(1)} → ${large.toFixed(1)} ${unit}`,
  share(large, small, "the small"),
];

/** A set of the digits 1 to 9, one bit each. */
export type DigitSet = number;

export const only = (digit: number): DigitSet => 1 << (digit - 1);

export const everyDigit = (size: number): DigitSet => (1 << size) - 1;

export const withoutLowest = (set: DigitSet): DigitSet => set & (set - 1);

export const lowestDigit = (set: DigitSet): number => 32 - Math.clz32(set & -set);

export function countOf(set: DigitSet): number {
  let count = 0;
  for (let rest = set; rest; rest = withoutLowest(rest)) count++;
  return count;
}

export function digitsIn(set: DigitSet): number[] {
  const digits = [];
  for (let rest = set; rest; rest = withoutLowest(rest)) digits.push(lowestDigit(rest));
  return digits;
}

/** A grid written as one string to a row. */
export const gridOf = (...rows: string[]): string[][] => rows.map((row) => [...row]);

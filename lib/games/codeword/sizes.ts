/** The sides of the grids that are filled from the dictionary. */
export const SIZES = [9, 11, 13, 15];
export const DEFAULT_SIZE = 13;

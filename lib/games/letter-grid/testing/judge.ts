// Judges generated grids by other means than the code that makes them.

const transposed = (grid: string[][]) => grid[0]!.map((_, col) => grid.map((row) => row[col]!));

/** Each word as the "row,col" of its cells. */
function placesIn(grid: string[][]): string[][] {
  const named = grid.map((cells, row) =>
    cells.map((letter, col) => (letter === "#" ? "#" : `${row},${col}`)),
  );
  return [...named, ...transposed(named)]
    .flatMap((line) => line.join(" ").split("#"))
    .map((part) => part.trim().split(" "))
    .filter((cells) => cells.length > 1);
}

function letterIn(grid: string[][], place: string): string {
  const [row, col] = place.split(",").map(Number);
  return grid[row!]![col!]!;
}

export const wordsIn = (grid: string[][]) =>
  placesIn(grid).map((places) => places.map((place) => letterIn(grid, place)).join(""));

const letterCount = (grid: string[][]) => grid.flat().filter((letter) => letter !== "#").length;

export function isOnePiece(grid: string[][]): boolean {
  const words = placesIn(grid);
  const reached = new Set(words[0]);
  for (const place of reached)
    for (const word of words) if (word.includes(place)) word.forEach((cell) => reached.add(cell));
  return reached.size === letterCount(grid);
}

export const densityOf = (grid: string[][]) => letterCount(grid) / grid.flat().length;

export const crossingsIn = (grid: string[][]) => placesIn(grid).flat().length - letterCount(grid);

/** Counts the ways to put a word in every place. `ways` gives what each fitting word makes known. */
function countWays<Known>(
  places: string[][],
  known: Known,
  ways: (place: string[], known: Known) => Known[],
): number {
  if (places.length === 0) return 1;
  const [tightest] = places
    .map((place) => ({ place, options: ways(place, known) }))
    .sort((one, other) => one.options.length - other.options.length);
  const rest = places.filter((place) => place !== tightest!.place);
  return tightest!.options.reduce((sum, option) => sum + countWays(rest, option, ways), 0);
}

interface Puzzle {
  grid: string[][];
  givens: { row: number; col: number }[];
}

export function krissKrossSolutions({ grid, givens }: Puzzle): number {
  const letters = Object.fromEntries(
    givens.map(({ row, col }) => [`${row},${col}`, grid[row]![col]]),
  );
  return countWays(placesIn(grid), { letters, left: wordsIn(grid) }, (place, { letters, left }) =>
    [...new Set(left)]
      .filter((word) =>
        RegExp(`^${place.map((cell) => letters[cell] ?? ".").join("")}$`).test(word),
      )
      .map((word) => ({
        letters: { ...letters, ...Object.fromEntries(place.map((cell, at) => [cell, word[at]])) },
        left: left.toSpliced(left.indexOf(word), 1),
      })),
  );
}

export function codewordSolutions({ grid, givens }: Puzzle, dictionary: string[]): number {
  const words = [...new Set([...dictionary, ...wordsIn(grid)])];
  const byLength = Array.from({ length: 51 }, (_, length) =>
    words.filter((word) => word.length === length).join("\n"),
  );
  // A number is named by the letter that it really stands for.
  const given = Object.fromEntries(
    givens.map(({ row, col }) => [grid[row]![col]!, grid[row]![col]!]),
  );
  return countWays(
    wordsIn(grid).map((word) => [...word]),
    given,
    (numbers, code) => {
      const free = `[^\\n${Object.values(code).join("")}]`;
      const shape = RegExp(`^${numbers.map((number) => code[number] ?? free).join("")}$`, "gm");
      return (byLength[numbers.length]!.match(shape) ?? [])
        .filter((word) =>
          numbers.every((number, at) => numbers.indexOf(number) === word.indexOf(word[at]!)),
        )
        .map((word) => ({
          ...code,
          ...Object.fromEntries(numbers.map((number, at) => [number, word[at]!])),
        }));
    },
  );
}

// A slow and plain judge of puzzles, which shares no code with the solver that it checks.

const BOX_HEIGHTS: Record<number, number> = { 4: 2, 6: 2, 9: 3 };

type Options = Set<string>[];

export function groupsOf(givens: string): Record<"row" | "column" | "box", number[][]> {
  const size = Math.sqrt(givens.length);
  const height = BOX_HEIGHTS[size]!;
  const width = size / height;
  const build = (cellAt: (group: number, place: number) => number) =>
    Array.from({ length: size }, (_, group) =>
      Array.from({ length: size }, (_, place) => cellAt(group, place)),
    );
  return {
    row: build((row, place) => row * size + place),
    column: build((column, place) => place * size + column),
    box: build(
      (box, place) =>
        (Math.floor(box / height) * height + Math.floor(place / width)) * size +
        (box % height) * width +
        (place % width),
    ),
  };
}

const digitsOf = (givens: string) => [..."123456789".slice(0, Math.sqrt(givens.length))];

export function optionsOf(givens: string): Options {
  const options = [...givens].map((given) => new Set(given === "." ? digitsOf(givens) : given));
  for (const group of Object.values(groupsOf(givens)).flat())
    for (const cell of group)
      for (const other of group) if (other !== cell) options[other]!.delete(givens[cell]!);
  return options;
}

/** Up to two solutions, by trying everything. */
export function solutionsOf(givens: string): string[] {
  const options = optionsOf(givens);
  if (options.some(({ size }) => size === 0)) return [];
  const [cell] = [...options.keys()]
    .filter((at) => givens[at] === ".")
    .sort((a, b) => options[a]!.size - options[b]!.size);
  if (cell === undefined) return [givens];
  const found: string[] = [];
  for (const digit of options[cell]!)
    if (found.length < 2) found.push(...solutionsOf([...givens].with(cell, digit).join("")));
  return found.slice(0, 2);
}

/** Grades a puzzle that has one solution, by allowing one more kind of reasoning at a time. */
export function gradeOf(givens: string): string {
  const groups = Object.values(groupsOf(givens)).flat();
  const digits = digitsOf(givens);
  const options = optionsOf(givens);
  const left = () => options.reduce((sum, { size }) => sum + size, 0);
  const placesOf = (digit: string, group: number[]) =>
    group.filter((at) => options[at]!.has(digit));
  const strike = (struck: string[], group: number[], spared: number[] = []) => {
    for (const at of group) if (!spared.includes(at)) struck.forEach((d) => options[at]!.delete(d));
  };
  const confine = (kept: string[], cells: number[]) =>
    strike(
      digits.filter((digit) => !kept.includes(digit)),
      cells,
    );

  function nakedSingles(group: number[]) {
    for (const at of group) if (options[at]!.size === 1) strike([...options[at]!], group, [at]);
  }
  function hiddenSingles(group: number[]) {
    for (const digit of digits)
      if (placesOf(digit, group).length === 1) confine([digit], placesOf(digit, group));
  }
  function pairsAndLocked(group: number[]) {
    for (const digit of digits) {
      const places = placesOf(digit, group);
      for (const other of groups)
        if (places.every((at) => other.includes(at))) strike([digit], other, places);
      for (const pair of digits.filter((next) => next > digit).map((next) => [digit, next])) {
        const some = group.filter((at) => pair.some((one) => options[at]!.has(one)));
        const only = group.filter((at) => [...options[at]!].every((one) => pair.includes(one)));
        if (some.length === 2) confine(pair, some);
        if (only.length === 2) strike(pair, group, only);
      }
    }
  }

  const allowed: ((group: number[]) => void)[] = [];
  const levels = { easy: nakedSingles, medium: hiddenSingles, hard: pairsAndLocked };
  for (const [grade, reasoning] of Object.entries(levels)) {
    allowed.push(reasoning);
    for (let before = Infinity; left() < before;) {
      before = left();
      for (const apply of allowed) groups.forEach(apply);
    }
    if (left() === givens.length) return grade;
  }
  return "expert";
}

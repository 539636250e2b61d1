import type { Run } from "../../letter-grid/geometry";
import type { Cell, SheetClue, Start } from "./sheet";

/** Finds the words of the grid that a clue is for. None, unless it finds them all. */
export function answerFinder(
  cells: Cell[],
  runs: Run[],
  clues: SheetClue[],
): (clue: SheetClue) => Run[] {
  const startingIn = new Map(cells.map((cell) => [cell as Cell | undefined, [] as Run[]]));
  for (const run of runs) startingIn.get(cells[run.cells[0]!])!.push(run);

  function covering(path: (Cell | undefined)[]): Run[] {
    const found: Run[] = [];
    for (let at = 0; at < path.length && found.length < runs.length;) {
      const run = startingIn
        .get(path[at])
        ?.find((run) => run.cells.every((cell, step) => cells[cell] === path[at + step]));
      if (!run) return [];
      found.push(run);
      at += run.cells.length;
    }
    return found;
  }

  // A cell's own number outranks a corner mark that reads the same, so it is entered last.
  const labelled = new Map(
    runs
      .flatMap((run) => {
        const labels = cells[run.cells[0]!]!.labels ?? [];
        return labels.map((label, rank) => ({ key: `${run.direction} ${label}`, run, rank }));
      })
      .sort((one, other) => other.rank - one.rank)
      .map(({ key, run }) => [key, run]),
  );

  /** "2-3" is the word from cell 2 to cell 3, while "2/3" and "2, 3" link two words. */
  const named = ({ label = "", direction }: Start): (Run | undefined)[] =>
    label.split(/[,/&]/).map((part, index) => {
      const [, number, said] = /^(\d+) ?([ad])(?:cross|own|c|n)?$/i.exec(part.trim()) ?? [];
      const own = number ?? part.split("-")[0]!.trim();
      const stated = said && (/a/i.test(said) ? "across" : "down");
      const other = index > 0 && !said ? (direction === "across" ? "down" : "across") : undefined;
      return labelled.get(`${stated ?? direction} ${own}`) ?? labelled.get(`${other} ${own}`);
    });

  // Clues without numbers go by their order, which can be trusted only if none is missing.
  const inOrder = new Map<SheetClue, Run>();
  for (const direction of ["across", "down"]) {
    const words = runs.filter((run) => run.direction === direction);
    const listed = clues.filter(
      ({ answer }) => "starts" in answer && answer.starts[0]?.direction === direction,
    );
    if (listed.length === words.length && listed.every(({ number }) => !number))
      for (const [index, clue] of listed.entries()) inOrder.set(clue, words[index]!);
  }

  return (clue) => {
    if ("cells" in clue.answer) return covering(clue.answer.cells);
    const found = inOrder.has(clue) ? [inOrder.get(clue)] : clue.answer.starts.flatMap(named);
    return found.every((run) => run !== undefined) ? found : [];
  };
}

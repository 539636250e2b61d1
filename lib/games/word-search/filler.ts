import type { Random } from "@/lib/engine/random";
import { cellsOn, linesSpelling } from "./lines";

/** Only a pool of very few letters could need more. */
const MAX_PASSES = 200;

/** Fills the empty cells from the pool, drawing again wherever that spells something unwanted. */
export function fill(
  layout: string[][],
  pool: string[],
  unwanted: string[][],
  random: Random,
): string[][] {
  const grid = layout.map((row) => row.map((letter) => letter || random.pick(pool)));
  for (let pass = 0; pass < MAX_PASSES; pass++) {
    const accidents = unwanted
      .flatMap((letters) => linesSpelling(grid, letters))
      .map((line) => cellsOn(line).filter(([row, col]) => !layout[row]![col]))
      .filter((filler) => filler.length > 0);
    if (!accidents.length) break;
    for (const filler of accidents) {
      const [row, col] = random.pick(filler);
      grid[row]![col] = random.pick(pool);
    }
  }
  return grid;
}

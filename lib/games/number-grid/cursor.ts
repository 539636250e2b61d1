import { placeOf } from "./logic/shape";
import { directionOfSigns, type Sign } from "./signs";

/** Where a key takes the cursor, if it is one that moves it. Arrows wrap around the edges. */
export function cellAfter(key: string, cell: number, signs: Sign[]): number | undefined {
  const size = signs.length;
  const { row, col } = placeOf(size, cell);
  const right = directionOfSigns(signs) === "rtl" ? -1 : 1;
  const targets: Record<string, [number, number]> = {
    ArrowUp: [row - 1, col],
    ArrowDown: [row + 1, col],
    ArrowLeft: [row, col - right],
    ArrowRight: [row, col + right],
    Home: [row, 0],
    End: [row, size - 1],
  };
  const target = targets[key];
  return target && ((target[0] + size) % size) * size + ((target[1] + size) % size);
}

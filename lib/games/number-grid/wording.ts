import type { Translate } from "@/lib/texts/catalogue";
import type { Reason } from "./logic/hint";
import { placeOf } from "./logic/shape";
import type { Sign } from "./signs";
import type { Text } from "./texts";

export function cellInWords(cell: number, size: number, t: Translate<Text>): string {
  const { row, col } = placeOf(size, cell);
  return t("puzzle.cell", { row: row + 1, col: col + 1 });
}

export function reasonInWords(reason: Reason, signs: Sign[], t: Translate<Text>): string {
  const names = reason.digits.map((digit) => signs[digit - 1]!.name);
  const within = (unit: Reason["unit"]): string =>
    unit ? t(`sudoku.in.${unit.kind}`, { number: unit.index + 1 }) : "";
  return t(`sudoku.reason.${reason.technique}`, {
    cell: cellInWords(reason.cells[0]!, signs.length, t),
    unit: within(reason.unit),
    crossing: within(reason.crossing),
    first: names[0] ?? "",
    second: names[1] ?? "",
    all: names.join(" / "),
  });
}

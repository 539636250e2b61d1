import type { Problem } from "@/lib/engine/game";
import { sizeOf } from "../number-grid/logic/grid";
import { defineNumberGrid } from "../number-grid/rules";
import { type Config, config } from "./config";
import { pictureSigns } from "./pictures";
import { texts } from "./texts";

function problems({ givens, pictures }: Config): Problem[] {
  const size = sizeOf(givens);
  if (pictures.length < size) {
    const message = `A ${size} × ${size} grid needs ${size} pictures. Add ${size - pictures.length} more.`;
    return [{ path: "pictures", message }];
  }
  return pictures.slice(0, size).flatMap((picture, index) => {
    const first = pictures.indexOf(picture);
    const message = `Pictures ${first + 1} and ${index + 1} are the same. Replace one of them.`;
    return first < index ? [{ path: `pictures.${index}`, message }] : [];
  });
}

export const picdoku = defineNumberGrid<Config>({
  kind: "picdoku",
  title: "Picdoku",
  summary: "A sudoku played with pictures: the built-in ones, or your own products.",
  config,
  texts,
  goal: () => ({ key: "sudoku.howTo.pictures" }),
  signs: pictureSigns,
  problems,
});

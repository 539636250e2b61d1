import { groupBy } from "es-toolkit";
import type { Language } from "@/lib/texts/catalogue";
import { answerKeyOf, wordsOf } from "../letter-grid/answer-key";
import type { Shape } from "../letter-grid/geometry";
import type { Riddle } from "../letter-grid/solver";
import type { Clueless } from "../letter-grid/starters";

/** Any listed word of the right length may go in any place, once. */
export function krissKrossOf(shape: Shape, language: Language): Clueless {
  const key = answerKeyOf(shape, language);

  function riddle(): Riddle {
    const byLength = groupBy(wordsOf(key), (word) => word.length);
    const slots = key.runs.map(({ cells }) => ({
      unknowns: cells,
      candidates: byLength[cells.length]!,
    }));
    return { slots, once: "word" };
  }

  return { key, riddle, fewestStarters: 0 };
}

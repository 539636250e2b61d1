import { LRUCache } from "lru-cache";
import type { Problem, World } from "@/lib/engine/game";
import type { Language } from "@/lib/texts/catalogue";
import { perLanguage } from "../puzzles/per-language";
import type { AnswerKey } from "./answer-key";
import type { GridConfig } from "./config";
import { cellsAt, widthOf } from "./geometry";
import { gridProblems, nameCell, rebusProblems, unplacedWarnings } from "./problems";
import { type Progress, startWith } from "./progress";
import { gridRules, solved } from "./rules";
import { type Clueless, type Proof, prove } from "./starters";

type CluelessRules<Config extends GridConfig, Kept extends Progress> = ReturnType<
  typeof gridRules<Config, Kept>
> & {
  keyOf(config: Config, language: Language): AnswerKey;
  problems(config: Config, language: Language): Problem[];
  start(config: Config, world: World): Kept;
  solution(config: Config, world: World): Kept;
};

const chosenCells = ({ givens, grid }: GridConfig): number[] | undefined =>
  givens && [...cellsAt(givens, widthOf(grid))];

/** Enough for a few years of daily puzzles. */
const PROOFS_KEPT = 2000;

/** The rules of a kind whose given letters must leave one solution. `deal` adds to its progress. */
export function cluelessRules<Config extends GridConfig, Dealt extends object>(
  pose: (config: Config, language: Language) => Clueless,
  deal: (key: AnswerKey, world: World) => Dealt,
): CluelessRules<Config, Progress & Dealt> {
  const puzzleOf = perLanguage(pose);
  const keyOf = (config: Config, language: Language): AnswerKey => puzzleOf(config, language).key;

  // Kept by content, because a draft is read afresh, with all its rounds, each time it is saved.
  const proofs = new LRUCache<string, Proof>({ max: PROOFS_KEPT });
  const proofOf = perLanguage((config: Config, language) => {
    const content = JSON.stringify([language, config.grid, config.givens]);
    const puzzle = puzzleOf(config, language);
    const proof = proofs.get(content) ?? prove(puzzle, chosenCells(config));
    proofs.set(content, proof);
    return proof;
  });

  function doubts(config: Config, language: Language): Problem[] {
    const key = keyOf(config, language);
    const [home] = proofOf(config, language).inDoubt;
    if (home === undefined) return [];
    const message = `The puzzle may have more than one solution. Give players the letter in ${nameCell(home, key.cols)}.`;
    return [{ path: "givens", message }];
  }

  function start(config: Config, world: World): Progress & Dealt {
    const key = keyOf(config, world.language);
    const given = chosenCells(config) ?? proofOf(config, world.language).given;
    return { ...startWith(key, given), ...deal(key, world) };
  }

  return {
    ...gridRules<Config, Progress & Dealt>(keyOf),
    keyOf,
    start,
    solution: (config, world) => solved(keyOf(config, world.language), start(config, world)),

    problems(config, language) {
      const key = keyOf(config, language);
      const faults = [...gridProblems(config, key), ...rebusProblems(key)];
      return [...(faults.length ? faults : doubts(config, language)), ...unplacedWarnings(config)];
    },
  };
}

import type { Problem, World } from "@/lib/engine/game";
import type { Language } from "@/lib/texts/catalogue";
import { perLanguage } from "../puzzles/per-language";
import type { AnswerKey } from "./answer-key";
import type { GridConfig } from "./config";
import { cellsAt } from "./geometry";
import { gridProblems, nameCell, rebusProblems, unplacedWarnings } from "./problems";
import { type Progress, startWith } from "./progress";
import { gridRules, solved } from "./rules";
import { chooseStarters, type Clueless, homesInDoubt } from "./starters";

type CluelessRules<Config extends GridConfig, Kept extends Progress> = ReturnType<
  typeof gridRules<Config, Kept>
> & {
  keyOf(config: Config, language: Language): AnswerKey;
  problems(config: Config, language: Language): Problem[];
  start(config: Config, world: World): Kept;
  solution(config: Config, world: World): Kept;
};

/** The rules of a kind whose given letters must leave one solution. `deal` adds to its progress. */
export function cluelessRules<Config extends GridConfig, Dealt extends object>(
  pose: (config: Config, language: Language) => Clueless,
  deal: (key: AnswerKey, world: World) => Dealt,
): CluelessRules<Config, Progress & Dealt> {
  const puzzleOf = perLanguage(pose);
  const keyOf = (config: Config, language: Language): AnswerKey => puzzleOf(config, language).key;
  const startersOf = perLanguage((config: Config, language) => {
    const puzzle = puzzleOf(config, language);
    return config.givens ? [...cellsAt(config.givens, puzzle.key.cols)] : chooseStarters(puzzle);
  });

  function doubts(config: Config, language: Language): Problem[] {
    const { key, riddle } = puzzleOf(config, language);
    const [home] = homesInDoubt(key, riddle(), startersOf(config, language));
    if (home === undefined) return [];
    const message = `The puzzle may have more than one solution. Give players the letter in ${nameCell(home, key.cols)}.`;
    return [{ path: "givens", message }];
  }

  function start(config: Config, world: World): Progress & Dealt {
    const key = keyOf(config, world.language);
    return { ...startWith(key, startersOf(config, world.language)), ...deal(key, world) };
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

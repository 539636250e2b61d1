import { perConfig } from "@/lib/engine/per-config";
import type { Language, Phrase } from "@/lib/texts/catalogue";
import { checkMove, enterMove } from "../puzzles/moves";
import type { Puzzle } from "../puzzles/puzzle";
import type { AnswerKey } from "./answer-key";
import { type GridConfig, type Move, revealMove } from "./config";
import { BLOCK, runsOf } from "./geometry";
import type { Plan } from "./plan";
import { check, enter, isDone, mark, type Progress, reveal } from "./progress";

/** What every kind shows of its grid. */
export interface Shown extends Changes, Pick<Progress, "given"> {
  plan: Plan;
  /** In a codeword: for each cell, the one under which the other lists keep its number. */
  homes?: number[];
}

type Changes = Pick<Progress, "entries" | "revealed" | "flagged">;

const showChanges = ({ entries, revealed, flagged }: Progress): Changes => ({
  entries,
  revealed,
  flagged,
});

export const showGrid = (plan: Plan, progress: Progress): Shown => ({
  plan,
  given: progress.given,
  ...showChanges(progress),
});

export const solved = <Kept extends Progress>(key: AnswerKey, progress: Kept): Kept => ({
  ...progress,
  entries: key.letters.map((letter) => (letter === BLOCK ? "" : letter)),
});

export function scoringPhrases({
  points,
  revealPenalty,
  contest,
}: GridConfig & { contest?: boolean }): Phrase[] {
  const earning = { key: "puzzle.howTo.wordPoints", values: { points } };
  if (contest) return [earning];
  const key = revealPenalty ? "grid.howTo.penalty" : "grid.howTo.reveal";
  return [earning, { key, values: { points: revealPenalty } }];
}

const wordCount = perConfig((config: GridConfig) => runsOf(config).length);

/** The moves and marking of every kind. What else a kind keeps in its progress is carried along. */
export function gridRules<Config extends GridConfig, Kept extends Progress>(
  keyOf: (config: Config, language: Language) => AnswerKey,
): Pick<
  Puzzle<Config, Kept, Move, Shown>,
  "moves" | "help" | "traits" | "play" | "mark" | "isDone"
> & { showChanges(progress: Kept): Changes } {
  return {
    moves: [enterMove, checkMove, revealMove],
    help: ["check", "reveal"],

    traits(config) {
      const words = wordCount(config);
      return { maxCorrect: words, maxScore: words * config.points };
    },

    play(config, progress, move, { language }) {
      const key = keyOf(config, language);
      if (move.type === "enter") return enter(key, progress, move.cells, language);
      return move.type === "check" ? check(key, progress) : reveal(key, progress, move);
    },

    mark: (config, progress, language) => mark(keyOf(config, language), config, progress),
    isDone: (config, progress, language) => isDone(keyOf(config, language), progress),
    showChanges,
  };
}

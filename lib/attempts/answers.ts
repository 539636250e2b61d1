import type { Round } from "@/lib/campaigns/plan";
import { perConfig } from "@/lib/engine/per-config";
import type { Sitting } from "./sitting";

export interface WordedAnswer {
  question: string;
  answer?: string;
  correct?: boolean;
  timeMs?: number;
}

const questionsOf = perConfig(
  ({ game, config }: Round) =>
    new Map(game.answers?.questions(config).map((question) => [question.id, question])),
);

/** What a player answered, in words. Whether it was right would give the key away, so it needs `showKey`. */
export function answersOf({ round, attempt }: Sitting, showKey: boolean): WordedAnswer[] {
  return (round.game.answers?.given(round.config, attempt.state) ?? []).map(
    ({ question: id, option, correct, timeMs }) => {
      const { text = id, about, options = [] } = questionsOf(round).get(id) ?? {};
      return {
        question: about ? `${about}: ${text}` : text,
        answer: options.find((candidate) => candidate.id === option)?.text,
        correct: showKey ? correct : undefined,
        timeMs,
      };
    },
  );
}

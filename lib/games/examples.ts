import { example as knowledgeQuiz } from "./knowledge-quiz/example";

/** A game that is good enough to publish as it is. Templates and the demo are made from these. */
export interface Example {
  name: string;
  subtitle: string;
  game: { kind: string };
}

export const examples: Example[] = [knowledgeQuiz];

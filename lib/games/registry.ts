import type { Game } from "@/lib/engine/game";
import { knowledgeQuiz } from "./knowledge-quiz/rules";

/** In the order that the dashboard offers them. */
export const games: Game[] = [knowledgeQuiz];

const byKind = new Map(games.map((game) => [game.kind, game]));

export function gameOf(kind: string): Game {
  const game = byKind.get(kind);
  if (!game) throw new Error(`No game of kind "${kind}" is registered.`);
  return game;
}

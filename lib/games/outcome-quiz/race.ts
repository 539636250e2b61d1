import { perConfig } from "@/lib/engine/per-config";
import { positionsInPlay } from "../questions/in-play";
import type { Race } from "../questions/race";
import type { Config } from "./config";

const HIGHLIGHT_MS = 300;

export const raceOf = perConfig((quiz: Config): Race => ({
  ...quiz,
  ...(quiz.rule === "eliminate" && { order: "fixed", questionsPerGame: 0 }),
  pool: positionsInPlay(quiz.questions, false),
  pauseMs: HIGHLIGHT_MS,
}));

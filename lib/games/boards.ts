import type { BoardModule } from "@/lib/ui/play/board";

/** Each board is a chunk of its own, so that a page loads only the one that it shows. */
export const boards: Record<string, () => Promise<BoardModule>> = {
  "knowledge-quiz": () => import("./knowledge-quiz/board"),
};

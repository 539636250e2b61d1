import { useState } from "react";
import type { ShownQuestion } from "./shown";

/** A finished game's view has no question, but the last one stays on screen until Thank You. */
export function useLastQuestion(question?: ShownQuestion): ShownQuestion | undefined {
  const [last, setLast] = useState(question);
  if (question && question !== last) setLast(question);
  return last;
}

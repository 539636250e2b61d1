import type { Visitor } from "@/lib/players/pass";
import { changeAttempt } from "./change";
import { present, type ShownAttempt } from "./present";
import { afterWaiting } from "./steps";

/** The attempt as it stands now, after any deadline that has gone by. */
export async function getAttempt(visitor: Visitor, id: string): Promise<ShownAttempt> {
  return present(
    await changeAttempt(visitor, id, (sitting) => afterWaiting(sitting, visitor.now)),
    visitor.now,
  );
}

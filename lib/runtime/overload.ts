import { Failure } from "./failure";
import { singleton } from "./runtime";

export const BUSY = "The server is busy. Send the request again.";

interface Gate {
  isFull(): boolean;
  /** Returns the way out, to be called once. It refuses at once when the gate is full. */
  enter(): () => void;
}

/** Bounds the work under way, so that overload costs quick refusals and not memory or everyone's time. */
export function gate(name: string, most: number): Gate {
  const tally = singleton(`gate of ${name}`, () => ({ inside: 0 }));
  return {
    isFull: () => tally().inside >= most,
    enter() {
      const own = tally();
      if (own.inside >= most) throw new Failure("unavailable", BUSY, { retryAfter: 1 });
      own.inside++;
      return () => void own.inside--;
    },
  };
}

const SMALL_BYTES = 2_000_000;
const largeBodies = gate("large bodies", 3);

/** A large body takes several times its size to handle, so only a few are taken at once. */
export async function withRoomFor<Value>(
  { headers }: Request,
  limit: number,
  work: () => Promise<Value>,
): Promise<Value> {
  const bytes = headers.has("transfer-encoding") ? limit : Number(headers.get("content-length"));
  if (bytes <= SMALL_BYTES || bytes > limit) return work();
  const leave = largeBodies.enter();
  return work().finally(leave);
}

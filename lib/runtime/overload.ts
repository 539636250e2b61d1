import { Failure } from "./failure";
import { singleton } from "./runtime";

export const BUSY = "The server is busy. Send the request again.";

export interface Gate {
  /** False when as many are inside as may be. */
  enter(): boolean;
  leave(): void;
  /** Runs `work` inside, or refuses at once. */
  through<Value>(work: () => Promise<Value>): Promise<Value>;
}

/** Bounds the work under way, so that overload costs quick refusals and not memory or everyone's time. */
export function gate(name: string, most: number): Gate {
  const tally = singleton(`gate of ${name}`, () => ({ inside: 0 }));
  const enter = (): boolean => tally().inside < most && ++tally().inside > 0;
  const leave = (): void => void tally().inside--;
  return {
    enter,
    leave,
    through: (work) =>
      enter()
        ? work().finally(leave)
        : Promise.reject(new Failure("unavailable", BUSY, { retryAfter: 1 })),
  };
}

const SMALL_BYTES = 2_000_000;
const largeBodies = gate("large bodies", 2);

/** A large body takes several times its size to parse, so only two are handled at once. */
export function withRoomFor<Value>(
  { headers }: Request,
  work: () => Promise<Value>,
): Promise<Value> {
  const isLarge =
    headers.has("transfer-encoding") || Number(headers.get("content-length")) > SMALL_BYTES;
  return isLarge ? largeBodies.through(work) : work();
}

import { LRUCache } from "lru-cache";
import { Failure } from "./failure";
import { singleton } from "./runtime";

/** A token bucket for each key, kept by each server for itself. Past the limit it throws. */
export function throttle(
  limit: string,
  { burst, perSecond }: { burst: number; perSecond: number },
): (key: string, now: number) => void {
  const fullAgainAt = singleton(
    `throttle of ${limit}`,
    () => new LRUCache<string, number>({ max: 50_000 }),
  );
  const stepMs = 1000 / perSecond;
  return (key, now) => {
    const next = Math.max(fullAgainAt().get(key) ?? 0, now) + stepMs;
    const waitMs = next - now - burst * stepMs;
    if (waitMs > 0)
      throw new Failure("rate-limited", `The limit is ${limit}.`, {
        retryAfter: Math.ceil(waitMs / 1000),
      });
    fullAgainAt().set(key, next);
  };
}

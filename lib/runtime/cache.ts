import { LRUCache } from "lru-cache";
import { singleton } from "./runtime";

/** The most by which one server may lag behind another's write. */
export const FRESH_MS = 900;

export interface Cache<Value> {
  /** Callers that ask while `load` runs share its result. */
  get(key: string, load: () => Promise<Value>): Promise<Value>;
  /** Call it after a write has committed, so that a server sees its own writes at once. */
  forget(key: string): void;
}

export function cache<Value>(
  name: string,
  options: { max: number; ttl?: number; updateAgeOnGet?: boolean },
): Cache<Value> {
  const entries = singleton(
    `cache of ${name}`,
    () => new LRUCache<string, Promise<Value>>(options),
  );
  return {
    get(key, load) {
      const known = entries().get(key);
      if (known) return known;
      const loading = load();
      entries().set(key, loading);
      loading.catch(() => entries().peek(key) === loading && entries().delete(key));
      return loading;
    },
    forget: (key) => void entries().delete(key),
  };
}

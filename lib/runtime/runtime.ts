import type PgBoss from "pg-boss";
import type { Logger } from "pino";
import type { Db } from "@/db/client";
import type { Settings } from "./settings";

export interface Runtime {
  settings: Settings;
  secret: string;
  /** Where Playbooth is installed. */
  packageFolder: string;
  db: Db;
  queue: PgBoss;
  log: Logger;
  singletons: Map<string, unknown>;
}

// Next's bundle and the server entry each load a copy of this code, and must share one runtime.
const home = globalThis as { playbooth?: Runtime };

export function setRuntime(opened: Runtime): void {
  home.playbooth = opened;
}

export function runtime(): Runtime {
  if (!home.playbooth)
    throw new Error("Playbooth is not running. Start it with `npm start` or `npm run dev`.");
  return home.playbooth;
}

export const database = (): Db => runtime().db;

/** A value that is made on first use, once for the whole process. */
export function singleton<Value>(name: string, create: () => Value): () => Value {
  return () => {
    const { singletons } = runtime();
    if (!singletons.has(name)) singletons.set(name, create());
    return singletons.get(name) as Value;
  };
}

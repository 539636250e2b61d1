import type { Problem } from "@/lib/engine/game";

/** Why a player may not start, in the order that the reasons are tried. */
export const REFUSALS = [
  "campaign-not-started",
  "campaign-ended",
  "paused",
  "not-eligible",
  "round-not-started",
  "round-expired",
  "round-disabled",
  "outside-time-slot",
  "locked-out",
  "already-played",
  "cooling-down",
  "no-turns",
  "not-enough-points",
] as const;

export type RefusalCode = (typeof REFUSALS)[number];

export const STATUSES = {
  ...(Object.fromEntries(REFUSALS.map((code) => [code, 403])) as Record<RefusalCode, number>),
  unreadable: 400,
  unauthenticated: 401,
  forbidden: 403,
  "not-found": 404,
  stale: 409,
  "too-early": 409,
  finished: 409,
  unresolved: 409,
  "slug-taken": 409,
  "in-use": 409,
  "award-closed": 409,
  "too-large": 413,
  invalid: 422,
  "illegal-move": 422,
  "rate-limited": 429,
  unavailable: 503,
};

export type FailureCode = keyof typeof STATUSES;

export interface Particulars {
  errors?: Problem[];
  until?: number;
  /** Seconds. */
  retryAfter?: number;
  reason?: string;
}

/** An error that is the caller's to mend, and safe to show them. */
export class Failure extends Error {
  override name = "Failure";

  constructor(
    readonly code: FailureCode,
    message: string,
    readonly particulars: Particulars = {},
  ) {
    super(message);
  }
}

export function invalid(errors: Problem[]): Failure {
  const [{ path, message }] = errors as [Problem];
  const more = errors.length > 1 ? ` (and ${errors.length - 1} more)` : "";
  return new Failure("invalid", `${path ? `${path}: ` : ""}${message}${more}`, {
    errors: errors.slice(0, 100),
  });
}

export const invalidField = (path: string, message: string): Failure =>
  invalid([{ path, message }]);

export function found<Value>(value: Value | null | undefined, what: string): Value {
  if (value === undefined || value === null)
    throw new Failure("not-found", `There is no such ${what}.`);
  return value;
}

export const UNSTORABLE_TEXT =
  "This text holds a NUL or half of a character, which cannot be stored.";

/** For text that reaches the database without being parsed, such as a part of an address. */
const UNSTORABLE = ["22021", "22P05", "NUL_CHARACTER"];

/** By name, since the process holds two copies of the class. Undefined for a fault of our own. */
export function asFailure(error: unknown): Failure | undefined {
  const { name, code, cause } = (error ?? {}) as { name?: string; code?: string; cause?: unknown };
  if (name === "Failure") return error as Failure;
  if (name === "Unreadable") return invalidField("", (error as Error).message);
  if (code && UNSTORABLE.includes(code)) return invalidField("", UNSTORABLE_TEXT);
  return cause ? asFailure(cause) : undefined;
}

import { pino } from "pino";

/** A failed query's error carries its parameters, which may be personal, so only its cause is kept. */
const traceOf = (error: Error): string | undefined =>
  error.cause instanceof Error ? traceOf(error.cause) : error.stack;

/** Lines of JSON on standard output. They name records by ID, and hold no address, token or answer. */
export const log = pino({ base: undefined, serializers: { err: traceOf } });

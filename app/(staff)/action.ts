import type { z } from "zod";
import { asFailure } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import type { Member } from "@/lib/accounts/sessions";
import { requireMember } from "./member";
import type { Action, Outcome } from "./outcome";

export async function outcomeOf<Value>(work: () => Promise<Value>): Promise<Outcome<Value>> {
  try {
    return { value: await work() };
  } catch (error) {
    const failure = asFailure(error);
    if (!failure) throw error;
    return {
      refusal: {
        code: failure.code,
        message: failure.message,
        errors: failure.particulars.errors ?? [],
      },
    };
  }
}

/** For what a stranger may do. */
export function publicAction<Schema extends z.ZodType, Value>(
  schema: Schema,
  run: (input: z.output<Schema>) => Promise<Value>,
): Action<z.input<Schema>, Value> {
  return async (input) => outcomeOf(async () => run(parse(schema, input) as z.output<Schema>));
}

/** Every action is a public endpoint. This authenticates it and parses its input; the service then checks the role. */
export function staffAction<Schema extends z.ZodType, Value>(
  schema: Schema,
  run: (member: Member, input: z.output<Schema>) => Promise<Value>,
): Action<z.input<Schema>, Value> {
  return async (input) =>
    outcomeOf(async () => run(await requireMember(), parse(schema, input) as z.output<Schema>));
}

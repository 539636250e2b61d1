import type { Problem } from "@/lib/engine/game";

interface Refusal {
  code: string;
  message: string;
  errors: Problem[];
}

/** Next hides the message of an error that an action throws, so a refusal travels as a value. */
export type Outcome<Value> = { value: Value } | { refusal: Refusal };

export type Action<Input, Value> = (input: Input) => Promise<Outcome<Value>>;

export class Refused extends Error {
  readonly code: string;
  readonly errors: Problem[];

  constructor({ code, message, errors }: Refusal) {
    super(message);
    this.code = code;
    this.errors = errors;
  }
}

export async function call<Input, Value>(
  action: Action<Input, Value>,
  input: NoInfer<Input>,
): Promise<Value> {
  const outcome = await action(input);
  if ("refusal" in outcome) throw new Refused(outcome.refusal);
  return outcome.value;
}

export const messageOf = (error: Error): string =>
  error instanceof Refused ? error.message : "The server could not be reached. Try again.";

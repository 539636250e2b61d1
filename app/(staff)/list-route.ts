import type { z } from "zod";
import { MAX_LIST_BYTES, readJson } from "@/lib/api/body";
import { Failure } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import type { OnProgress } from "@/lib/runtime/in-parts";
import { withRoomFor } from "@/lib/runtime/overload";
import type { Member } from "@/lib/accounts/sessions";
import { allow } from "@/lib/workspaces/staff";
import { outcomeOf } from "./action";
import { staffRoute } from "./staff-route";

type Params = Partial<Record<string, string>>;

/**
 * For saving a list that may be too long for an action. The reply is a line for each share that is done,
 * and then one with the outcome. A browser that stops listening cancels the work.
 */
export function listRoute<Input>(
  schema: z.ZodType<Input>,
  save: (member: Member, input: Input, onProgress: OnProgress, params: Params) => Promise<unknown>,
): ReturnType<typeof staffRoute<Params>> {
  return staffRoute<Params>(async (member, request, params) => {
    allow(member, "edit");
    let cancelled = false;
    const lines = new ReadableStream({
      start(stream) {
        function send(line: unknown): void {
          if (cancelled) throw new Failure("unavailable", "It was cancelled.");
          stream.enqueue(Buffer.from(`${JSON.stringify(line)}\n`));
        }
        const work = async (): Promise<unknown> =>
          save(member, parse(schema, await readJson(request, MAX_LIST_BYTES)), send, params);
        outcomeOf(() => withRoomFor(request, MAX_LIST_BYTES, work))
          .then(send)
          .then(
            () => stream.close(),
            (error) => stream.error(error),
          );
      },
      cancel: () => void (cancelled = true),
    });
    return new Response(lines, {
      headers: {
        "content-type": "application/x-ndjson",
        "cache-control": "no-transform",
        "x-accel-buffering": "no",
      },
    });
  });
}

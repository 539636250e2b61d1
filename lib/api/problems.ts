import { STATUS_CODES } from "node:http";
import { z } from "zod";
import { toIso } from "@/lib/campaigns/time";
import { asFailure, Failure, STATUSES } from "@/lib/runtime/failure";
import { runtime } from "@/lib/runtime/runtime";

export const problem = z
  .object({
    title: z.string(),
    status: z.int(),
    code: z.enum(Object.keys(STATUSES)),
    detail: z.string(),
    errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
    until: z.iso.datetime().optional(),
    reason: z.string().optional(),
  })
  .meta({ id: "Problem" });

/** Nothing here relies on cookies, so any site may call it. */
export const OPEN_TO_ALL = {
  "access-control-allow-origin": "*",
  "access-control-expose-headers": "retry-after",
};

/** An error as RFC 9457 has it. One that is not the caller's is logged, and tells them nothing. */
export function problemResponse(error: unknown): Response {
  const failure = asFailure(error);
  if (!failure) runtime().log.error({ err: error }, "a request failed");
  const { code, message, particulars } =
    failure ??
    new Failure("unavailable", "The server could not finish this request. Send it again.", {
      retryAfter: 1,
    });
  const { errors, until, reason, retryAfter } = particulars;
  const status = STATUSES[code];
  return new Response(
    JSON.stringify({
      title: STATUS_CODES[status],
      status,
      code,
      detail: message,
      errors,
      until: toIso(until),
      reason,
    }),
    {
      status,
      headers: {
        "content-type": "application/problem+json",
        ...OPEN_TO_ALL,
        ...(retryAfter && { "retry-after": String(retryAfter) }),
      },
    },
  );
}

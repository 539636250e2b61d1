import { z } from "zod";
import { Failure } from "@/lib/runtime/failure";
import { parse } from "@/lib/runtime/parse";
import { parseJson } from "@/lib/runtime/json";

function refusePast(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new Failure(
    "too-large",
    `This request may hold at most ${limit >= 1e6 ? `${limit / 1e6} MB` : `${limit / 1e3} kB`}.`,
  );
}

/** A body that states its length is refused before it is read, and any other as soon as it passes the limit. */
function limited(request: Request, limit: number): Body {
  const stated = request.headers.get("content-length");
  if (stated) {
    refusePast(Number(stated), limit);
    return request;
  }
  let bytes = 0;
  const counter = new TransformStream<Uint8Array>({
    transform(chunk, stream) {
      refusePast((bytes += chunk.length), limit);
      stream.enqueue(chunk);
    },
  });
  return new Response(request.body?.pipeThrough(counter));
}

export const readBytes = async (request: Request, limit: number): Promise<Buffer> =>
  Buffer.from(await limited(request, limit).arrayBuffer());

/** Undefined for an empty body. */
export async function readJson(request: Request, limit: number): Promise<unknown> {
  const text = await limited(request, limit).text();
  return text ? parseJson(text) : undefined;
}

/** Room for a million codes or customer IDs. */
export const MAX_LIST_BYTES = 50_000_000;

export const idempotencyKeyOf = ({ headers }: Request): string | undefined =>
  parse(
    z.string().min(1).max(255).optional(),
    headers.get("idempotency-key") ?? undefined,
    "Idempotency-Key",
  );

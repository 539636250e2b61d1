import { z } from "zod";
import { Failure, parse } from "@/lib/runtime/failure";
import { parseJson } from "@/lib/runtime/json";

function refusePast(bytes: number, limit: number): void {
  if (bytes <= limit) return;
  throw new Failure(
    "too-large",
    `This request may hold at most ${limit >= 1e6 ? `${limit / 1e6} MB` : `${limit / 1e3} kB`}.`,
  );
}

/** A body that states its length is refused before it is read, and any other as soon as it passes the limit. */
export async function readBytes(request: Request, limit: number): Promise<Buffer> {
  const stated = request.headers.get("content-length");
  if (stated) {
    refusePast(Number(stated), limit);
    return Buffer.from(await request.arrayBuffer());
  }
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for await (const chunk of (request.body ?? []) as AsyncIterable<Uint8Array>) {
    refusePast((bytes += chunk.length), limit);
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** Undefined for an empty body. */
export async function readJson(request: Request, limit: number): Promise<unknown> {
  const bytes = await readBytes(request, limit);
  return bytes.length > 0 ? parseJson(bytes) : undefined;
}

/** Room for a million codes or customer IDs. */
export const MAX_LIST_BYTES = 50_000_000;

export const idempotencyKeyOf = ({ headers }: Request): string | undefined =>
  parse(
    z.string().min(1).max(255).optional(),
    headers.get("idempotency-key") ?? undefined,
    "Idempotency-Key",
  );

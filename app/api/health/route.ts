import { connection } from "next/server";
import { isHealthy } from "@/lib/runtime/health";

export async function GET(): Promise<Response> {
  await connection();
  const ok = await isHealthy();
  return Response.json({ ok }, { status: ok ? 200 : 503 });
}

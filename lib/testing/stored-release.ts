import { createHash } from "node:crypto";
import { API_KEY, type Server } from "./server";

/** A folder for each release, with what it stored and what it then answered. They never change. */
export const RELEASES = "e2e/releases";

/** The reply to each path: its JSON, or else a hash of it. */
export async function readAll({ url }: Server, paths: string[]) {
  const replies: Record<string, unknown> = {};
  for (const path of paths) {
    const reply = await fetch(url + path, { headers: { authorization: `Bearer ${API_KEY}` } });
    if (!reply.ok) throw new Error(`${path} answered ${reply.status}.`);
    replies[path] = reply.headers.get("content-type")!.includes("json")
      ? await reply.json()
      : createHash("sha256")
          .update(Buffer.from(await reply.arrayBuffer()))
          .digest("hex");
  }
  return replies;
}

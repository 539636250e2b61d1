import { invalidField } from "@/lib/runtime/failure";
import { inWorker } from "@/lib/runtime/worker";
import { allow, type Staff } from "@/lib/workspaces/staff";
import type { Upload } from "./read";

/** The file's reading, as JSON. It stores nothing. */
export async function previewFile(
  staff: Staff,
  upload: Upload,
  cancelled: AbortSignal,
): Promise<string> {
  allow(staff, "edit");
  const reply = await inWorker<{ json: string } | { refusal: string }>("import", upload, cancelled);
  if ("refusal" in reply) throw invalidField("", reply.refusal);
  return reply.json;
}

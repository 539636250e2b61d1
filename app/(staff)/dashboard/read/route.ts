import { readBytes } from "@/lib/api/body";
import { MAX_FILE_BYTES } from "@/lib/imports/limits";
import { previewFile } from "@/lib/imports/preview";
import { staffRoute } from "../../staff-route";

export const POST = staffRoute(async (member, request) => {
  const { as = "", ...decided } = Object.fromEntries(new URL(request.url).searchParams);
  const bytes = await readBytes(request, MAX_FILE_BYTES);
  return new Response(await previewFile(member, { as, bytes, decided }, request.signal), {
    headers: { "content-type": "application/json" },
  });
});

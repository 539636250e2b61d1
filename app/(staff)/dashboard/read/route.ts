import { MAX_FILE_BYTES } from "@/lib/imports/limits";
import { previewFile } from "@/lib/imports/preview";
import { uploadRoute } from "../../staff-route";

export const POST = uploadRoute(MAX_FILE_BYTES, async (member, bytes, { url, signal }) => {
  const { as = "", ...decided } = Object.fromEntries(new URL(url).searchParams);
  return new Response(await previewFile(member, { as, bytes, decided }, signal), {
    headers: { "content-type": "application/json" },
  });
});

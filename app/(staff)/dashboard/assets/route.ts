import { storeImage } from "@/lib/assets/images";
import { MAX_FILE_BYTES } from "@/lib/imports/limits";
import { uploadRoute } from "../../staff-route";

export const POST = uploadRoute(MAX_FILE_BYTES, async (member, file) =>
  Response.json(await storeImage(member, file)),
);

import { readBytes } from "@/lib/api/body";
import { MAX_UPLOAD_BYTES, storeImage } from "@/lib/assets/images";
import { staffRoute } from "../../staff-route";

export const POST = staffRoute(async (member, request) =>
  Response.json(await storeImage(member, await readBytes(request, MAX_UPLOAD_BYTES))),
);

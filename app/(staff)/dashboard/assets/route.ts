import { readBytes } from "@/lib/api/body";
import { storeImage } from "@/lib/assets/images";
import { MAX_FILE_BYTES } from "@/lib/imports/limits";
import { staffRoute } from "../../staff-route";

export const POST = staffRoute(async (member, request) =>
  Response.json(await storeImage(member, await readBytes(request, MAX_FILE_BYTES))),
);

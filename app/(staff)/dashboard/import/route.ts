import { readBytes } from "@/lib/api/body";
import { importCampaign } from "@/lib/campaigns/transfer";
import { MAX_UNZIPPED_BYTES } from "@/lib/imports/limits";
import { withRoomFor } from "@/lib/runtime/overload";
import { staffRoute } from "../../staff-route";

export const POST = staffRoute((member, request) =>
  withRoomFor(request, async () =>
    Response.json(
      await importCampaign(member, await readBytes(request, MAX_UNZIPPED_BYTES), request.signal),
    ),
  ),
);

import { importCampaign } from "@/lib/campaigns/transfer";
import { MAX_UNZIPPED_BYTES } from "@/lib/imports/limits";
import { uploadRoute } from "../../staff-route";

export const POST = uploadRoute(MAX_UNZIPPED_BYTES, async (member, file, { signal }) =>
  Response.json(await importCampaign(member, file, { cancelled: signal })),
);

import { cookies } from "next/headers";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { campaignOfDevice } from "@/lib/kiosks/devices";

export const DEVICE_COOKIE = "playbooth-kiosk";

/** The campaign that this device is paired with. */
export const pairedCampaign = async (): Promise<LiveCampaign | undefined> =>
  campaignOfDevice((await cookies()).get(DEVICE_COOKIE)?.value);

"use server";

import { cookies } from "next/headers";
import { redirect } from "next/navigation";
import { pairDevice } from "@/lib/kiosks/devices";
import { eventBoard, respondAtKiosk } from "@/lib/kiosks/screens";
import type { Leaderboard } from "@/lib/leaderboards/read";
import { asFailure } from "@/lib/runtime/failure";
import { runtime } from "@/lib/runtime/runtime";
import type { Screen } from "@/lib/screens/screen";
import { clientAddress } from "../../client-address";
import { postedFields } from "../posted";
import { DEVICE_COOKIE, pairedCampaign } from "./device";

export async function pair(form: FormData): Promise<void> {
  const { code = "", use } = postedFields(form);
  const token = await pairDevice(code, await clientAddress(), Date.now()).catch((error) =>
    asFailure(error) ? undefined : Promise.reject(error),
  );
  if (!token) redirect("/kiosk?refused=1");
  (await cookies()).set(DEVICE_COOKIE, token, {
    path: "/kiosk",
    httpOnly: true,
    sameSite: "lax",
    secure: runtime().settings.url.startsWith("https:"),
    maxAge: 365 * 86_400,
  });
  redirect(use === "board" ? "/kiosk/board" : "/kiosk");
}

export async function actAtKiosk(_previous: Screen | null, form: FormData): Promise<Screen> {
  const now = Date.now();
  const campaign = await pairedCampaign();
  return campaign
    ? respondAtKiosk(campaign, postedFields(form), now)
    : { unpaired: true, awards: [], tabs: [] };
}

export async function readBoard(span: unknown): Promise<Leaderboard | undefined> {
  const campaign = await pairedCampaign();
  return campaign && eventBoard(campaign, span === "today" ? "today" : "event", Date.now());
}

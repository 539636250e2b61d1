"use server";

import { cookies, headers } from "next/headers";
import { notFound } from "next/navigation";
import { findLiveCampaign } from "@/lib/campaigns/live";
import { SOURCE_HEADER } from "@/lib/insights/source";
import { runtime } from "@/lib/runtime/runtime";
import { linkParameters, visitOf } from "@/lib/screens/arrive";
import { respond } from "@/lib/screens/respond";
import type { Screen } from "@/lib/screens/screen";
import { remembersPlayers } from "@/lib/screens/wording";
import { clientAddress } from "../../../client-address";
import { postedFields } from "../../posted";
import { PASS_COOKIE, passCookie } from "../../screens/pass-cookie";

/** Every button of a campaign's page. The pass in the form is what authorises it. */
export async function act(_previous: Screen | null, form: FormData): Promise<Screen> {
  const now = Date.now();
  const posted = postedFields(form);
  const campaign = (await findLiveCampaign(posted.campaign ?? "")) ?? notFound();
  const visit = await visitOf(campaign, posted.pass, linkParameters.parse(posted).lang, now);
  const source = decodeURIComponent((await headers()).get(SOURCE_HEADER) ?? "");
  const screen = await respond({ visit, posted, source, address: await clientAddress() });

  // A page with scripts keeps the pass itself, since setting a cookie here would render it all again.
  const isPlainPost = !(await headers()).has("next-action");
  if (isPlainPost && remembersPlayers(campaign) && screen.pass && screen.pass !== posted.pass) {
    (await cookies()).set(
      PASS_COOKIE,
      screen.pass,
      passCookie(campaign.slug, runtime().settings.url),
    );
  }
  return screen;
}

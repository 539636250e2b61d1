import { randomInt } from "node:crypto";
import { and, eq, gt, isNotNull, isNull, or } from "drizzle-orm";
import { owned } from "@/db/client";
import { campaigns } from "@/db/schema/campaigns";
import { kiosks } from "@/db/schema/kiosks";
import { findLiveCampaign, type LiveCampaign, ownLiveCampaign } from "@/lib/campaigns/live";
import { found, invalidField } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { keyedHash, randomSecret } from "@/lib/runtime/secrets";
import { throttle } from "@/lib/runtime/throttle";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";

const PAIRING_MS = 10 * 60_000;
/** Nothing that is easily taken for something else. */
const CODE_LETTERS = "ACDEFHJKMNPRTUVWXY3479";

const limitPairing = throttle("10 tries at pairing, and then six a minute", {
  burst: 10,
  perSecond: 0.1,
});

const hashOf = (token: string): string => keyedHash("kiosks", token);

export interface Kiosk {
  id: string;
  name: string;
  slug: string;
  campaign: string;
  /** Until a device has used it. */
  pairingCode: string | null;
}

export async function addKiosk(
  staff: Staff,
  slug: string,
  name: string,
  now: number,
): Promise<void> {
  const { id: campaignId, workspaceId, plan } = await ownLiveCampaign(staff, "staffBooth", slug);
  if (plan.document.players !== "guest")
    throw invalidField("slug", "Only a campaign for guests can be played at a kiosk.");
  const pairingCode = Array.from(
    { length: 6 },
    () => CODE_LETTERS[randomInt(CODE_LETTERS.length)],
  ).join("");
  await database()
    .insert(kiosks)
    .values({ workspaceId, campaignId, name, pairingCode, pairBy: now + PAIRING_MS });
  await record(database(), staff, "Added the kiosk", name);
}

export function listKiosks(staff: Staff, now: number): Promise<Kiosk[]> {
  allow(staff, "staffBooth");
  return database()
    .select({
      id: kiosks.id,
      name: kiosks.name,
      slug: campaigns.slug,
      campaign: campaigns.name,
      pairingCode: kiosks.pairingCode,
    })
    .from(kiosks)
    .innerJoin(campaigns, eq(campaigns.id, kiosks.campaignId))
    .where(owned(staff, kiosks, or(isNotNull(kiosks.tokenHash), gt(kiosks.pairBy, now))))
    .orderBy(kiosks.createdAt);
}

/** The published campaigns for guests. */
export async function kioskCampaigns(staff: Staff): Promise<{ slug: string; name: string }[]> {
  allow(staff, "staffBooth");
  const all = await database()
    .select({ slug: campaigns.slug, name: campaigns.name })
    .from(campaigns)
    .where(owned(staff, campaigns, isNull(campaigns.rehearsalOf), isNull(campaigns.archivedAt)))
    .orderBy(campaigns.name);
  const live = await Promise.all(all.map(({ slug }) => findLiveCampaign(slug)));
  return all.filter((_, index) => live[index]?.plan.document.players === "guest");
}

export async function revokeKiosk(staff: Staff, id: string): Promise<void> {
  allow(staff, "staffBooth");
  const [kiosk] = await database()
    .delete(kiosks)
    .where(owned(staff, kiosks, eq(kiosks.id, id)))
    .returning();
  await record(database(), staff, "Revoked the kiosk", found(kiosk, "kiosk").name);
}

/** Trades a pairing code, once, for the token that the device keeps. */
export async function pairDevice(
  code: string,
  address: string,
  now: number,
): Promise<string | undefined> {
  limitPairing(address, now);
  const token = randomSecret();
  const paired = await database()
    .update(kiosks)
    .set({ pairingCode: null, tokenHash: hashOf(token) })
    .where(
      and(eq(kiosks.pairingCode, code.replace(/\W/g, "").toUpperCase()), gt(kiosks.pairBy, now)),
    )
    .returning({ id: kiosks.id });
  return paired.length > 0 ? token : undefined;
}

export async function campaignOfDevice(
  token: string | undefined,
): Promise<LiveCampaign | undefined> {
  if (!token) return undefined;
  const [kiosk] = await database()
    .select({ slug: campaigns.slug })
    .from(kiosks)
    .innerJoin(campaigns, eq(campaigns.id, kiosks.campaignId))
    .where(eq(kiosks.tokenHash, hashOf(token)));
  const campaign = kiosk && (await findLiveCampaign(kiosk.slug));
  return campaign?.plan.document.players === "guest" ? campaign : undefined;
}

import { randomInt } from "node:crypto";
import { desc, eq, gt, lt, sql } from "drizzle-orm";
import { z } from "zod";
import { owned, sqlOf } from "@/db/client";
import { emailCodes } from "@/db/schema/players";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { wordingOf } from "@/lib/campaigns/texts";
import { Failure, invalidField } from "@/lib/runtime/failure";
import { sendMail } from "@/lib/runtime/mail";
import { database } from "@/lib/runtime/runtime";
import { keyedHash } from "@/lib/runtime/secrets";
import { throttle } from "@/lib/runtime/throttle";
import { type Language, translator } from "@/lib/texts/catalogue";
import { joiningTexts } from "@/lib/texts/joining";
import { plainAddress } from "./identity";

export const emailAddress = z
  .string()
  .trim()
  .max(200)
  .pipe(z.email("Use an email address, such as you@example.com."));

const HOUR_MS = 3_600_000;
const VALID_MINUTES = 10;
/** A used code works this much longer, for a page whose first reply was lost. */
const RESEND_MS = 15_000;
const MOST_TRIES = 5;
const SENDS_AN_HOUR = 5;

const limitSender = throttle("120 codes a minute from one address", { burst: 120, perSecond: 2 });

const hashOf = (campaign: LiveCampaign, address: string, code: string): string =>
  keyedHash("email codes", `${campaign.id} ${address} ${code}`);

async function storeCode(
  campaign: LiveCampaign,
  address: string,
  code: string,
  now: number,
): Promise<number> {
  return database().transaction(async (tx) => {
    await sqlOf(tx)`select pg_advisory_xact_lock(hashtext(${address}))`;
    const recent = await tx
      .select()
      .from(emailCodes)
      .where(
        owned(
          campaign,
          emailCodes,
          eq(emailCodes.address, address),
          gt(emailCodes.sentAt, now - HOUR_MS),
        ),
      )
      .orderBy(emailCodes.id);
    if (recent.length >= SENDS_AN_HOUR) {
      throw new Failure(
        "rate-limited",
        `The limit is ${SENDS_AN_HOUR} codes an hour to one address.`,
        { retryAfter: Math.ceil((recent[0]!.sentAt + HOUR_MS - now) / 1000) },
      );
    }
    const [stored] = await tx
      .insert(emailCodes)
      .values({
        workspaceId: campaign.workspaceId,
        address,
        codeHash: hashOf(campaign, address, code),
        sentAt: now,
      })
      .returning();
    return stored!.id;
  });
}

/** Sent while the player waits, so that they learn at once if it could not be. */
export async function sendCode(
  campaign: LiveCampaign,
  email: string,
  from: { address: string; language?: Language },
  now: number,
): Promise<void> {
  const { document } = campaign.plan;
  if (document.players !== "email")
    throw invalidField("email", "This campaign does not use email codes.");
  limitSender(from.address, now);
  const code = String(randomInt(1_000_000)).padStart(6, "0");
  const id = await storeCode(campaign, plainAddress(email), code, now);
  const t = translator(wordingOf(joiningTexts, document, from.language ?? document.language));
  const values = { code, campaign: document.name, minutes: VALID_MINUTES };
  if (
    await sendMail({ to: email, subject: t("mail.subject", values), text: t("mail.body", values) })
  )
    return;
  await database().delete(emailCodes).where(eq(emailCodes.id, id));
  throw new Failure(
    "unavailable",
    "The mail could not be sent. Check the address, and try again soon.",
    { retryAfter: 30 },
  );
}

/** Only the latest code counts, once. */
export async function confirmCode(
  campaign: LiveCampaign,
  email: string,
  code: string,
  now: number,
): Promise<void> {
  const address = plainAddress(email);
  const isRight = await database().transaction(async (tx) => {
    const [latest] = await tx
      .select()
      .from(emailCodes)
      .where(owned(campaign, emailCodes, eq(emailCodes.address, address)))
      .orderBy(desc(emailCodes.id))
      .limit(1)
      .for("update");
    if (
      !latest ||
      now >= (latest.usedAt ?? Infinity) + RESEND_MS ||
      latest.tries >= MOST_TRIES ||
      now >= latest.sentAt + VALID_MINUTES * 60_000
    )
      return false;
    const used = latest.codeHash === hashOf(campaign, address, code.replace(/\s/g, ""));
    await tx
      .update(emailCodes)
      .set({ usedAt: latest.usedAt ?? (used ? now : null), tries: sql`${emailCodes.tries} + 1` })
      .where(eq(emailCodes.id, latest.id));
    return used;
  });
  if (!isRight) throw new Failure("unauthenticated", "The code is wrong or has expired.");
}

export async function dropOldCodes(now: number): Promise<void> {
  await database()
    .delete(emailCodes)
    .where(lt(emailCodes.sentAt, now - HOUR_MS));
}

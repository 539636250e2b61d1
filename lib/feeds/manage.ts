import { eq } from "drizzle-orm";
import { z } from "zod";
import { owned } from "@/db/client";
import { feeds } from "@/db/schema/results";
import { timezone } from "@/lib/campaigns/document/dates";
import { link, shortText } from "@/lib/engine/fields";
import type { Fixture } from "@/lib/engine/fixture";
import { found, invalidField } from "@/lib/runtime/failure";
import { isForbidden, PRIVATE_REFUSAL } from "@/lib/runtime/outbound";
import { database } from "@/lib/runtime/runtime";
import { seal } from "@/lib/runtime/secrets";
import { record } from "@/lib/workspaces/audit-log";
import { allow, type Staff } from "@/lib/workspaces/staff";
import { followFeed } from "./follow";
import { pollFeed } from "./poll";
import { MAX_FEED_BYTES, readFixtures } from "./read";

export const feedInput = z.strictObject({
  name: shortText.trim().min(1, "Give the feed a name."),
  url: link.optional().describe("A football-data.org list of matches, or an openfootball file."),
  apiKey: z
    .string()
    .regex(/^[\x21-\x7e]{1,200}$/, "Paste the key as the provider gave it.")
    .optional()
    .describe("Kept if omitted, while the address stays on the same site."),
  file: z
    .string()
    .max(MAX_FEED_BYTES)
    .optional()
    .describe("The text of an openfootball file, in place of an address."),
  timezone: timezone.default("UTC").describe("For kick-off times that name no zone."),
});

export type FeedInput = z.output<typeof feedInput>;

export const shownFeed = z.object({
  key: z.string(),
  name: z.string(),
  url: z.string().optional(),
  hasApiKey: z.boolean(),
  timezone: z.string(),
  matches: z.int(),
  fetchedAt: z.iso.datetime().optional(),
  trouble: z.string().optional(),
});

export type ShownFeed = z.output<typeof shownFeed>;

export async function listFeeds(staff: Staff): Promise<(ShownFeed & { fixtures: Fixture[] })[]> {
  allow(staff, "read");
  const rows = await database().select().from(feeds).where(owned(staff, feeds)).orderBy(feeds.name);
  return rows.map(({ key, name, url, sealedApiKey, timezone, fixtures, fetchedAt, trouble }) => ({
    ...{ key, name, timezone },
    url: url ?? undefined,
    hasApiKey: sealedApiKey !== null,
    matches: fixtures.length,
    fetchedAt: fetchedAt ? new Date(fetchedAt).toISOString() : undefined,
    trouble: trouble ?? undefined,
    fixtures: fixtures as Fixture[],
  }));
}

export const getFeed = async (staff: Staff, key: string): Promise<ShownFeed> =>
  shownFeed.parse(
    found(
      (await listFeeds(staff)).find((feed) => feed.key === key),
      "feed",
    ),
  );

export async function refreshFeed(staff: Staff, key: string, now: number): Promise<ShownFeed> {
  allow(staff, "edit");
  await pollFeed({ workspaceId: staff.workspaceId, key }, now);
  return getFeed(staff, key);
}

function uploaded(file: string, zone: string): Fixture[] {
  const { items, skipped } = readFixtures(file, zone);
  if (items.length === 0)
    throw invalidField("file", `No match in this file can be read. ${skipped[0]?.why ?? ""}`);
  return items;
}

/** Saves the feed and reads it at once. */
export async function putFeed(
  staff: Staff,
  key: string,
  { name, url, apiKey, file, timezone }: FeedInput,
  now: number,
): Promise<ShownFeed> {
  allow(staff, "edit");
  const [old] = await database()
    .select()
    .from(feeds)
    .where(owned(staff, feeds, eq(feeds.key, key)));
  if (url && file) throw invalidField("url", "Give an address or a file, not both.");
  if (!url && !file && old?.url !== null) throw invalidField("url", "Give an address or a file.");
  if (url && isForbidden(url)) throw invalidField("url", PRIVATE_REFUSAL);
  if (!url && !file && timezone !== old?.timezone)
    throw invalidField(
      "file",
      "Choose the file again, so that its times can be read in this zone.",
    );

  // A stored key goes only to the site that it was given for.
  const keptKey =
    url && old?.url && new URL(url).origin === new URL(old.url).origin ? old.sealedApiKey : null;
  const fixtures = file ? uploaded(file, timezone) : undefined;
  const set = {
    name,
    timezone,
    url: url ?? null,
    sealedApiKey: apiKey ? seal(apiKey) : keptKey,
    ...(fixtures && { fixtures, fetchedAt: now, trouble: null }),
  };
  await database()
    .insert(feeds)
    .values({ workspaceId: staff.workspaceId, key, ...set })
    .onConflictDoUpdate({ target: [feeds.workspaceId, feeds.key], set });
  await record(database(), staff, "Saved the feed", key);
  if (fixtures) await followFeed({ workspaceId: staff.workspaceId, key, name, fixtures }, now);
  return refreshFeed(staff, key, now);
}

import { and, desc, eq, inArray, ne, or } from "drizzle-orm";
import { z } from "zod";
import { type Db, owned, sqlOf } from "@/db/client";
import { players } from "@/db/schema/players";
import type { LiveCampaign } from "@/lib/campaigns/live";
import { keyedHash } from "@/lib/runtime/secrets";

export const customerId = z
  .string()
  .min(1, { error: "Give a customer ID.", abort: true })
  .max(200, { error: "Use at most 200 characters.", abort: true });

export interface Identity {
  workspaceId: string;
  realm: string;
  customerId: string;
  /** Guests and invitees belong to one campaign. */
  campaignId: string | null;
}

/** Addresses compare without case and without a `+tag`. */
export const plainAddress = (address: string): string =>
  address
    .trim()
    .toLowerCase()
    .replace(/\+[^@]*(?=@)/, "");

/** An ID that is an address stays the same person however it is spelled. */
export const plainId = (id: string): string => (id.includes("@") ? plainAddress(id) : id);

/** What limits and draws compare, so that they still hold once the address has been erased. */
export const addressHash = (address: string): string =>
  keyedHash("addresses", plainAddress(address));

/** What stands for a customer ID once its person has been erased. It lets them be known if they come back. */
export const erasedId = ({
  workspaceId,
  customerId,
}: Pick<Identity, "workspaceId" | "customerId">): string =>
  `erased-${keyedHash("erased people", `${workspaceId} ${customerId}`).slice(0, 32)}`;

export const customerIdentity = (
  { workspaceId }: { workspaceId: string },
  customerId: string,
): Identity => ({ workspaceId, realm: "token", customerId, campaignId: null });

export const localIdentity = (
  { id, workspaceId }: { id: string; workspaceId: string },
  customerId: string,
): Identity => ({ workspaceId, realm: id, customerId, campaignId: id });

/** The player whom this campaign knows by this ID or address. */
export function identityIn(campaign: LiveCampaign, customerId: string): Identity {
  const { players } = campaign.plan.document;
  if (players === "token") return customerIdentity(campaign, customerId);
  if (players === "email")
    return { ...customerIdentity(campaign, plainAddress(customerId)), realm: "email" };
  return localIdentity(campaign, plainId(customerId));
}

export async function findPlayerId(db: Db, identity: Identity): Promise<number | undefined> {
  const [player] = await db
    .select({ id: players.id })
    .from(players)
    .where(
      owned(
        identity,
        players,
        inArray(players.customerId, [identity.customerId, erasedId(identity)]),
        eq(players.realm, identity.realm),
      ),
    );
  return player?.id;
}

/** Whom the API means by an ID: a customer if there is one, or else an email player or invitee. */
export async function findCustomer(
  db: Db,
  owner: { workspaceId: string },
  customerId: string,
): Promise<number | undefined> {
  const [player] = await db
    .select({ id: players.id })
    .from(players)
    .where(
      owned(
        owner,
        players,
        or(
          eq(players.customerId, customerId),
          and(eq(players.customerId, plainId(customerId)), ne(players.realm, "token")),
        ),
      ),
    )
    .orderBy(desc(eq(players.realm, "token")), desc(eq(players.realm, "email")), desc(players.id))
    .limit(1);
  return player?.id;
}

/** Finds or makes the player, and keeps whatever of the profile is given. Someone who was erased gets their ID back. */
export async function savePlayer(
  db: Db,
  identity: Identity,
  { name, attributes }: { name?: string; attributes?: object } = {},
): Promise<number> {
  const { workspaceId, realm, customerId, campaignId } = identity;
  const claims = attributes ? JSON.stringify(attributes) : null;
  const [player] = await sqlOf(db)`
    with returned as (
      update players set customer_id = ${customerId}, erased = false, name = coalesce(${name ?? null}, name), attributes = coalesce(${claims}::json, attributes)
      where workspace_id = ${workspaceId} and customer_id in (${customerId}, ${erasedId(identity)}) and realm = ${realm}
      returning id
    ), remembered as (
      update entrants set forgotten = false where player_id = (select id from returned) and forgotten
    ), saved as (
      insert into players (workspace_id, realm, customer_id, campaign_id, name, attributes)
      select ${workspaceId}, ${realm}, ${customerId}, ${campaignId}, ${name ?? null}, coalesce(${claims}::json, '{}')
      where not exists (select from returned)
      on conflict on constraint players_identity
      do update set name = coalesce(excluded.name, players.name), attributes = coalesce(${claims}::json, players.attributes)
      returning id
    )
    select id::float8 from returned union all select id::float8 from saved`;
  return player!.id;
}

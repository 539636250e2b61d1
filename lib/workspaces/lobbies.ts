import { eq } from "drizzle-orm";
import { z } from "zod";
import { owned } from "@/db/client";
import { lobbies, workspaces } from "@/db/schema/workspaces";
import { link, shortText } from "@/lib/engine/fields";
import { cache, FRESH_MS } from "@/lib/runtime/cache";
import { found } from "@/lib/runtime/failure";
import { database } from "@/lib/runtime/runtime";
import { randomSecret, seal, unseal } from "@/lib/runtime/secrets";
import { record } from "./audit-log";
import { allow, may, type Staff } from "./staff";

const site = z
  .string()
  .regex(
    /^https?:\/\/(\*\.)?[a-z0-9.-]+(:\d+)?$/i,
    "Use a site's address with no path, such as https://example.com or https://*.example.com.",
  );

export const lobbyInput = z.strictObject({
  name: shortText.trim().min(1, "Give the lobby a name."),
  jwtSecret: z
    .string()
    .min(32, "Use at least 32 characters.")
    .max(500)
    .optional()
    .describe(
      "Kept if omitted, or generated for a new lobby. The one that it replaces stays valid.",
    ),
  dropPreviousSecret: z.boolean().optional().describe("Ends a rotation."),
  allowUnexpiringTokens: z.boolean().default(false),
  loginUrl: link.optional(),
  allowedSites: z
    .array(site)
    .max(50)
    .optional()
    .describe("The sites that may frame its games. Empty allows all. Kept if omitted."),
});

export type LobbyInput = z.output<typeof lobbyInput>;

export interface Lobby extends Omit<LobbyInput, "dropPreviousSecret"> {
  key: string;
  allowedSites: string[];
  rotating: boolean;
}

export interface LiveLobby extends Lobby {
  workspaceId: string;
  /** The current secret, then any that it replaced. */
  secrets: string[];
}

type Row = typeof lobbies.$inferSelect;

function describe(row: Row, showSecret: boolean): Lobby {
  const { key, name, allowUnexpiringTokens, allowedSites } = row;
  const jwtSecret = showSecret ? unseal(row.sealedSecret) : undefined;
  return {
    key,
    name,
    allowUnexpiringTokens,
    allowedSites,
    jwtSecret,
    loginUrl: row.loginUrl ?? undefined,
    rotating: row.sealedPreviousSecret !== null,
  };
}

const live = cache<LiveLobby | undefined>("lobbies", { max: 1000, ttl: FRESH_MS });

export function liveLobby(
  owner: { workspaceId: string },
  key: string,
): Promise<LiveLobby | undefined> {
  return live.get(`${owner.workspaceId}/${key}`, async () => {
    const [row] = await database()
      .select()
      .from(lobbies)
      .where(owned(owner, lobbies, eq(lobbies.key, key)));
    return (
      row && {
        ...describe(row, false),
        workspaceId: row.workspaceId,
        secrets: [row.sealedSecret, row.sealedPreviousSecret].flatMap((sealed) =>
          sealed ? [unseal(sealed)] : [],
        ),
      }
    );
  });
}

/** A lobby by its public address. */
export async function publicLobby(
  workspaceKey: string,
  key: string,
): Promise<LiveLobby | undefined> {
  const [workspace] = await database()
    .select({ workspaceId: workspaces.id })
    .from(workspaces)
    .where(eq(workspaces.key, workspaceKey));
  return workspace && liveLobby(workspace, key);
}

export async function listLobbies(staff: Staff): Promise<Lobby[]> {
  allow(staff, "read");
  const rows = await database()
    .select()
    .from(lobbies)
    .where(owned(staff, lobbies))
    .orderBy(lobbies.key);
  return rows.map((row) => describe(row, may(staff, "administer")));
}

export const getLobby = async (staff: Staff, key: string): Promise<Lobby> =>
  found(
    (await listLobbies(staff)).find((lobby) => lobby.key === key),
    "lobby",
  );

export async function putLobby(
  staff: Staff,
  key: string,
  { jwtSecret, dropPreviousSecret, ...input }: LobbyInput,
): Promise<Lobby> {
  allow(staff, "administer");
  await database().transaction(async (tx) => {
    const [old] = await tx
      .select()
      .from(lobbies)
      .where(owned(staff, lobbies, eq(lobbies.key, key)))
      .for("update");
    const oldSecret = old && unseal(old.sealedSecret);
    const secret = jwtSecret ?? oldSecret ?? randomSecret();
    const previous = secret === oldSecret ? old?.sealedPreviousSecret : old?.sealedSecret;
    const set = {
      ...input,
      loginUrl: input.loginUrl ?? null,
      sealedSecret: seal(secret),
      sealedPreviousSecret: dropPreviousSecret ? null : (previous ?? null),
    };
    await tx
      .insert(lobbies)
      .values({ workspaceId: staff.workspaceId, key, ...set })
      .onConflictDoUpdate({ target: [lobbies.workspaceId, lobbies.key], set });
    await record(
      tx,
      staff,
      secret === oldSecret ? "Saved the lobby" : "Set the secret of the lobby",
      key,
    );
  });
  live.forget(`${staff.workspaceId}/${key}`);
  return getLobby(staff, key);
}

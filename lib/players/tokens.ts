import { omit } from "es-toolkit";
import { createSigner, createVerifier } from "fast-jwt";
import { DateTime } from "luxon";
import { z } from "zod";
import { perConfig } from "@/lib/engine/per-config";
import { Failure } from "@/lib/runtime/failure";
import type { LiveLobby } from "@/lib/workspaces/lobbies";
import { customerId } from "./identity";
import { nickname } from "./names";

const LEEWAY_MS = 60_000;

const account = z.union([customerId, z.int().transform(String)]);
const claims = z.looseObject({
  account: account.optional(),
  sub: account.optional(),
  exp: z.number().optional(),
  nbf: z.number().optional(),
  expiration: z.string().optional(),
});

export interface Customer {
  customerId: string;
  name?: string;
  attributes: Record<string, unknown>;
}

type TokenRules = Pick<LiveLobby, "secrets" | "allowUnexpiringTokens">;

const verifiersOf = perConfig(({ secrets }: TokenRules) =>
  secrets.map((key) =>
    createVerifier({ key, algorithms: ["HS256"], ignoreExpiration: true, ignoreNotBefore: true }),
  ),
);

const refused = (why: string): Failure => new Failure("unauthenticated", `The token ${why}.`);

function payloadOf(token: string, lobby: TokenRules): unknown {
  for (const verify of verifiersOf(lobby)) {
    try {
      return verify(token);
    } catch {
      // During a rotation the previous secret may still fit.
    }
  }
  throw refused("is not a JWT signed with HS256 and the lobby's secret");
}

/** Reads a JWT that the operator signed for one of their customers. */
export function readToken(token: string, lobby: TokenRules, now: number): Customer {
  const { data, error } = claims.safeParse(payloadOf(token, lobby));
  if (error) throw refused(`has a wrong value in "${error.issues[0]!.path.join(".")}"`);
  const id = data.account ?? data.sub;
  if (id === undefined) throw refused('has no customer ID in "account" or "sub"');

  const expiries = [
    ...(data.exp === undefined ? [] : [data.exp * 1000]),
    ...(data.expiration === undefined
      ? []
      : [DateTime.fromISO(data.expiration, { zone: "utc" }).toMillis()]),
  ];
  if (expiries.some(Number.isNaN))
    throw refused('has an "expiration" that is not an ISO 8601 time');
  if (expiries.length === 0 && !lobby.allowUnexpiringTokens)
    throw refused('has no expiry in "exp" or "expiration"');
  if (now > Math.min(...expiries) + LEEWAY_MS) throw refused("has expired");
  if (now < (data.nbf ?? 0) * 1000 - LEEWAY_MS) throw refused("is not valid yet");

  // A name that cannot be shown is dropped: the customer did not type it here, and cannot mend it.
  const name = nickname.safeParse(data.nickname).data;
  return {
    customerId: id,
    name: name === id ? undefined : name,
    attributes: omit(data, ["account", "sub", "exp", "nbf", "iat", "expiration", "nickname"]),
  };
}

export function signToken(secret: string, account: string, now: number): string {
  return createSigner({ key: secret, algorithm: "HS256", noTimestamp: true })({
    account,
    expiration: new Date(now + 3_600_000).toISOString(),
  });
}

import type { Context } from "hono";
import { z } from "zod";
import { listRounds, roundList } from "@/lib/access/rounds";
import { giveDetails } from "@/lib/attempts/give-details";
import { MAX_MOVE_BYTES, makeMove, moveInput } from "@/lib/attempts/move";
import { attemptPicture } from "@/lib/attempts/picture";
import { type ShownAttempt, shownAttempt } from "@/lib/attempts/present";
import { getAttempt } from "@/lib/attempts/read";
import { startAttempt, startInput } from "@/lib/attempts/start";
import { liveCampaign } from "@/lib/campaigns/live";
import { getLeaderboard, leaderboard } from "@/lib/leaderboards/read";
import { detailsInput } from "@/lib/players/details";
import { emailAddress, sendCode } from "@/lib/players/email-codes";
import { join, joinInput } from "@/lib/players/join";
import { acceptAward } from "@/lib/prizes/accept";
import { shownAward } from "@/lib/prizes/awards";
import { ADDRESS_HEADER } from "@/lib/runtime/address";
import { route } from "./route";

const attempt: z.ZodType<ShownAttempt> = shownAttempt;
const nothing = z.object({});

const addressOf = ({ env, req }: Context): string =>
  env?.incoming?.headers[ADDRESS_HEADER] ?? req.header(ADDRESS_HEADER) ?? "";

export const playRoutes = [
  route(
    {
      method: "post",
      path: "/attempts/{id}/moves",
      summary: "Make a move",
      auth: "pass",
      body: moveInput,
      maxBytes: MAX_MOVE_BYTES,
      reply: attempt,
    },
    ({ caller, params, body }) => makeMove(caller, params.id, body, { brief: true }),
  ),
  route(
    {
      method: "post",
      path: "/play/{campaign}/join",
      summary: "Prove who the player is, and get a pass",
      auth: "anyone",
      body: joinInput,
      reply: z.object({ pass: z.string() }),
    },
    async ({ params, body, now, context }) => ({
      pass: await join(await liveCampaign(params.campaign), body, addressOf(context), now),
    }),
  ),
  route(
    {
      method: "post",
      path: "/play/{campaign}/code",
      summary: "Mail a code with which an `email` player can join",
      auth: "anyone",
      body: z.strictObject({ email: emailAddress }),
      reply: nothing,
    },
    async ({ params, body, now, context }) =>
      sendCode(
        await liveCampaign(params.campaign),
        body.email,
        { address: addressOf(context) },
        now,
      ).then(() => ({})),
  ),
  route(
    {
      method: "get",
      path: "/play/{campaign}",
      summary: "List the rounds, and whether the player may start each",
      auth: "pass",
      reply: roundList,
    },
    ({ caller }) => listRounds(caller),
  ),
  route(
    {
      method: "post",
      path: "/play/{campaign}/rounds/{round}/start",
      summary: "Start an attempt, or resume the open one",
      auth: "pass",
      body: startInput,
      reply: attempt,
    },
    ({ caller, params, body }) => startAttempt(caller, params.round, body),
  ),
  route(
    {
      method: "get",
      path: "/attempts/{id}",
      summary: "Read an attempt",
      auth: "pass",
      reply: attempt,
    },
    ({ caller, params }) => getAttempt(caller, params.id),
  ),
  route(
    {
      method: "get",
      path: "/attempts/{id}/pictures/{name}",
      summary: "A picture that the attempt's view names",
      auth: "anyone",
      reply: "image/webp",
    },
    async ({ params }) =>
      new Response(new Uint8Array(await attemptPicture(params.id, params.name)), {
        headers: {
          "content-type": "image/webp",
          "cache-control": "private, max-age=86400, immutable",
        },
      }),
  ),
  route(
    {
      method: "post",
      path: "/attempts/{id}/details",
      summary: "Give the player's details",
      auth: "pass",
      body: detailsInput,
      reply: nothing,
    },
    ({ caller, params, body }) => giveDetails(caller, params.id, body).then(() => ({})),
  ),
  route(
    {
      method: "post",
      path: "/awards/{id}/accept",
      summary: "Accept an award",
      auth: "pass",
      reply: shownAward,
    },
    ({ caller, params }) => acceptAward(caller, params.id),
  ),
  route(
    {
      method: "get",
      path: "/play/{campaign}/leaderboard",
      summary: "The top of a board, and the player's own place",
      auth: "pass",
      query: z.object({
        limit: z.coerce.number().int().min(1).max(100).default(10),
        round: z.string().optional(),
      }),
      reply: leaderboard,
    },
    ({ caller, query }) => getLeaderboard(caller, query),
  ),
];

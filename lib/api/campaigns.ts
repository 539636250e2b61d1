import { z } from "zod";
import { barrierFor } from "@/lib/access/eligibility";
import { verdict } from "@/lib/access/rounds";
import { activityFilter, scope } from "@/lib/activity/filter";
import { activityPage, activityQuery, listActivity } from "@/lib/activity/list";
import { campaignDocument, slug } from "@/lib/campaigns/document/campaign";
import { MAX_DOCUMENT_BYTES } from "@/lib/campaigns/document/limits";
import { ownLiveCampaign } from "@/lib/campaigns/live";
import { putCampaign } from "@/lib/campaigns/publish";
import { toIso } from "@/lib/campaigns/time";
import { exportCampaign, importCampaign } from "@/lib/campaigns/transfer";
import { format, MEDIA_TYPES } from "@/lib/exports/download";
import { EXPORTS, exportSheet } from "@/lib/exports/export";
import { MAX_UNZIPPED_BYTES } from "@/lib/imports/limits";
import { getInsights } from "@/lib/insights/read";
import { insights } from "@/lib/insights/shape";
import { customerId } from "@/lib/players/identity";
import { exportInvites, invite, invitesInput } from "@/lib/players/invites";
import { grantTurns, turnsInput } from "@/lib/players/turns";
import { parse } from "@/lib/runtime/parse";
import { idempotencyKeyOf, MAX_LIST_BYTES, readBytes } from "./body";
import { route } from "./route";

const document = campaignDocument.meta({ id: "Campaign" });

export const campaignRoutes = [
  route(
    {
      method: "put",
      path: "/campaigns/{campaign}",
      summary: "Check and publish a campaign",
      auth: "apiKey",
      body: document,
      maxBytes: MAX_DOCUMENT_BYTES,
      reply: document,
    },
    ({ caller, params, body, json, now }) =>
      putCampaign(caller, parse(slug, params.campaign, "campaign"), body, now, json),
  ),
  route(
    {
      method: "get",
      path: "/campaigns/{campaign}",
      summary: "Read the published document",
      auth: "apiKey",
      reply: document,
    },
    async ({ caller, params }) =>
      (await ownLiveCampaign(caller, "edit", params.campaign)).plan.document,
  ),
  route(
    {
      method: "get",
      path: "/campaigns/{campaign}/activity",
      summary: "List attempts",
      auth: "apiKey",
      query: activityQuery,
      reply: activityPage,
    },
    ({ caller, params, query }) => listActivity(caller, params.campaign, query),
  ),
  ...EXPORTS.flatMap((name) =>
    format.options.map((as) =>
      route(
        {
          method: "get",
          path: `/campaigns/{campaign}/${name}.${as}`,
          summary: `Export the ${name}`,
          auth: "apiKey",
          query: activityFilter,
          reply: MEDIA_TYPES[as],
        },
        ({ caller, params, query }) => exportSheet(caller, params.campaign, name, as, query),
      ),
    ),
  ),
  route(
    {
      method: "get",
      path: "/campaigns/{campaign}/insights",
      summary: "Read the figures behind Insights",
      auth: "apiKey",
      query: scope,
      reply: insights,
    },
    ({ caller, params, query, now }) => getInsights(caller, params.campaign, query, now),
  ),
  route(
    {
      method: "get",
      path: "/campaigns/{campaign}/campaign.zip",
      summary: "Export the draft with its images",
      auth: "apiKey",
      reply: "application/zip",
    },
    ({ caller, params }) => exportCampaign(caller, params.campaign),
  ),
  route(
    {
      method: "post",
      path: "/campaigns",
      summary: "Import an exported campaign as a new draft",
      auth: "apiKey",
      body: "application/zip",
      maxBytes: MAX_UNZIPPED_BYTES,
      reply: z.object({ campaign: z.string() }),
    },
    async ({ caller, context }) => ({
      campaign: await importCampaign(caller, await readBytes(context.req.raw, MAX_UNZIPPED_BYTES), {
        idempotencyKey: idempotencyKeyOf(context.req.raw),
      }),
    }),
  ),
  route(
    {
      method: "get",
      path: "/campaigns/{campaign}/eligibility",
      summary: "Ask whether a customer could start at a given moment",
      auth: "apiKey",
      query: z.object({
        player: customerId,
        round: z.string().optional(),
        at: z.iso
          .datetime({ offset: true })
          .regex(/^[2-8]/, "Use a year from 2000 on.")
          .optional(),
      }),
      reply: verdict,
    },
    async ({ caller, params, query, now }) => {
      const barrier = await barrierFor(
        caller,
        params.campaign,
        query,
        query.at ? Date.parse(query.at) : now,
      );
      return { allowed: !barrier, code: barrier?.code, until: toIso(barrier?.until) };
    },
  ),
  route(
    {
      method: "post",
      path: "/campaigns/{campaign}/turns",
      summary: "Give a player turns",
      auth: "apiKey",
      body: turnsInput,
      reply: z.object({ turns: z.int() }),
    },
    ({ caller, params, body, context }) =>
      grantTurns(caller, params.campaign, body, idempotencyKeyOf(context.req.raw)),
  ),
  route(
    {
      method: "post",
      path: "/campaigns/{campaign}/invites",
      summary: "Invite people",
      auth: "apiKey",
      body: invitesInput,
      maxBytes: MAX_LIST_BYTES,
      reply: z.object({ invited: z.int() }),
    },
    async ({ caller, params, body }) => ({
      invited: await invite(caller, params.campaign, body.invitees),
    }),
  ),
  route(
    {
      method: "get",
      path: "/campaigns/{campaign}/invites.csv",
      summary: "Export every invitee's link",
      auth: "apiKey",
      reply: "text/csv",
    },
    ({ caller, params }) => exportInvites(caller, params.campaign),
  ),
];

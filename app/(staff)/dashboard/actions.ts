"use server";

import { z } from "zod";
import { createCampaign, duplicateCampaign } from "@/lib/campaigns/create";
import { timezone } from "@/lib/campaigns/document/dates";
import { listCampaigns } from "@/lib/campaigns/list";
import { deleteCampaign, setArchived } from "@/lib/campaigns/manage";
import { documentFrom } from "@/lib/campaigns/templates";
import { staffAction } from "../action";

const slug = z.string();

export const readCampaigns = staffAction(z.null(), (member) => listCampaigns(member, Date.now()));

export const create = staffAction(
  z.object({ template: z.string(), timezone: timezone.catch("UTC") }),
  (member, { template, timezone }) =>
    createCampaign(member, documentFrom(template, Date.now(), { timezone })),
);

export const duplicate = staffAction(slug, duplicateCampaign);

export const archive = staffAction(
  z.object({ slug, archived: z.boolean() }),
  (member, { slug, archived }) => setArchived(member, slug, archived, Date.now()),
);

export const remove = staffAction(z.object({ slug, name: z.string() }), (member, { slug, name }) =>
  deleteCampaign(member, slug, name),
);

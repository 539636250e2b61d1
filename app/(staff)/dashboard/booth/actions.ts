"use server";

import { z } from "zod";
import { findTickets, grantReplay, recentPlays, ticketCode } from "@/lib/kiosks/booth";
import { addKiosk, kioskCampaigns, listKiosks, revokeKiosk } from "@/lib/kiosks/devices";
import { staffAction } from "../../action";

export const readTickets = staffAction(ticketCode, findTickets);

export const readPlays = staffAction(z.null(), recentPlays);

export const replay = staffAction(z.uuid(), grantReplay);

export const readKiosks = staffAction(z.null(), (member) => listKiosks(member, Date.now()));

export const readKioskCampaigns = staffAction(z.null(), kioskCampaigns);

export const add = staffAction(
  z.object({
    slug: z.string().min(1, "Choose a campaign."),
    name: z.string().trim().min(1, "Name the device.").max(100),
  }),
  (member, { slug, name }) => addKiosk(member, slug, name, Date.now()),
);

export const revoke = staffAction(z.uuid(), revokeKiosk);

import { index, pgTable, text } from "drizzle-orm/pg-core";
import { createdAt, moment, randomId } from "../columns";
import { inCampaign } from "./campaigns";
import { inWorkspace } from "./workspaces";

export const kiosks = pgTable(
  "kiosks",
  {
    id: randomId(),
    workspaceId: inWorkspace(),
    campaignId: inCampaign(),
    name: text().notNull(),
    /** Set until a device has paired, or the code has run out. */
    pairingCode: text().unique(),
    pairBy: moment().notNull(),
    tokenHash: text().unique(),
    createdAt: createdAt(),
  },
  (table) => [index().on(table.campaignId)],
);

"use server";

import { z } from "zod";
import { customerId } from "@/lib/players/identity";
import { setDisqualified, setNameHidden } from "@/lib/players/moderate";
import { addPoints, pointsInput } from "@/lib/players/points";
import { listPlayers } from "@/lib/players/records";
import { getTimeline } from "@/lib/players/timeline";
import { grantTurns } from "@/lib/players/turns";
import { erasePerson } from "@/lib/privacy/erase";
import { handOver } from "@/lib/prizes/hand-over";
import { staffAction } from "../../action";

const playerId = z.int();
const slug = z.string();

export const readPlayers = staffAction(
  z.object({ search: z.string().trim().max(200).optional(), before: z.int().optional() }),
  listPlayers,
);

export const readTimeline = staffAction(playerId, (member, id) =>
  getTimeline(member, id, Date.now()),
);

export const hideName = staffAction(
  z.object({ playerId, hidden: z.boolean() }),
  (member, { playerId, hidden }) => setNameHidden(member, playerId, hidden),
);

export const disqualify = staffAction(
  z.object({ slug, playerId, disqualified: z.boolean() }),
  (member, { slug, playerId, disqualified }) =>
    setDisqualified(member, slug, playerId, disqualified, Date.now()),
);

export const givePoints = staffAction(
  pointsInput.extend({ customerId }),
  (member, { customerId, amount }) => addPoints(member, customerId, amount),
);

export const giveTurn = staffAction(
  z.object({ slug, player: customerId }),
  (member, { slug, player }) => grantTurns(member, slug, { player, count: 1 }),
);

export const markHandedOver = staffAction(z.string(), (member, id) =>
  handOver(member, id, Date.now()),
);

export const erase = staffAction(z.object({ playerId }), (member, { playerId }) =>
  erasePerson(member, playerId),
);

"use server";

import { z } from "zod";
import { identifier } from "@/lib/engine/fields";
import { feedInput, listFeeds, putFeed, refreshFeed, shownFeed } from "@/lib/feeds/manage";
import { staffAction } from "../../action";

export const readFeeds = staffAction(z.null(), async (member) =>
  shownFeed.array().parse(await listFeeds(member)),
);

export const readFixtures = staffAction(z.null(), listFeeds);

export const saveFeed = staffAction(
  feedInput.extend({ key: identifier }),
  (member, { key, ...input }) => putFeed(member, key, input, Date.now()),
);

export const refresh = staffAction(identifier, (member, key) =>
  refreshFeed(member, key, Date.now()),
);

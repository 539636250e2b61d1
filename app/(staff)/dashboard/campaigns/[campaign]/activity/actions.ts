"use server";

import { z } from "zod";
import { activityQuery, listActivity } from "@/lib/activity/list";
import { staffAction } from "../../../../action";

export const readActivity = staffAction(
  activityQuery.extend({ slug: z.string() }),
  (member, { slug, ...query }) => listActivity(member, slug, query),
);

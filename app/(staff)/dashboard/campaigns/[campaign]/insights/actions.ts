"use server";

import { z } from "zod";
import { scope } from "@/lib/activity/filter";
import { getInsights } from "@/lib/insights/read";
import { staffAction } from "../../../../action";

export const readInsights = staffAction(
  scope.extend({ slug: z.string() }),
  (member, { slug, ...scope }) => getInsights(member, slug, scope, Date.now()),
);

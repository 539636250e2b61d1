import { z } from "zod";
import { activityFilter } from "@/lib/activity/filter";
import { format } from "@/lib/exports/download";
import { EXPORTS, exportSheet } from "@/lib/exports/export";
import { parse } from "@/lib/runtime/parse";
import { staffRoute } from "../../../../../staff-route";

const fileName = z.tuple([z.enum(EXPORTS), format]);

export const GET = staffRoute<{ campaign: string; file: string }>(
  (member, { url }, { campaign, file }) =>
    exportSheet(
      member,
      campaign,
      ...parse(fileName, file.split(".")),
      parse(activityFilter, Object.fromEntries(new URL(url).searchParams)),
    ),
);
